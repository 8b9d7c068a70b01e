#include "core/trees/grow.h"

#include "core/base/limits.h"
#include "core/trees/growth_steps.h"

namespace goldpan {
namespace {

class Grower {
 public:
  Grower(const Dataset& data, const GrowthRules& rules, Run& run)
      : data_(data),
        rules_(rules),
        run_(run),
        rows_(data),
        impurity_(rules.criterion, data.rowCount()),
        search_(data, rows_, impurity_, rules.minRowsInLeaf),
        tree_(data.classCount),
        answersYes_(data.rowCount()) {}

  Tree grow() && {
    const Stretch everything{.count = data_.rowCount()};
    pending_.push_back({.node = addLeaf(everything)});
    if (Recorder* recorder = run_.recorder()) recorder->record(kTreeRootStep());
    while (!pending_.empty()) {
      const Pending next = pending_.back();
      pending_.pop_back();
      visit(next);
    }
    for (const int row : rows_.rows(everything)) tree_.rows.push_back(data_.rowIds[row]);
    return std::move(tree_);
  }

 private:
  struct Pending {
    int node = 0;
    int depth = 0;
  };

  Stretch stretchOf(int node) const { return {tree_.rowStarts[node], tree_.rowCounts[node]}; }

  int addLeaf(Stretch stretch) {
    kCellLimit.check(static_cast<double>(tree_.nodeCount()) * data_.classCount);
    Numbers counts(data_.classCount);
    for (const int row : rows_.rows(stretch)) counts[data_.labels[row]] += data_.weights[row];
    const double impurity = isPure(counts) ? 0 : impurity_.of(counts);
    return tree_.addLeaf(counts, impurity, stretch.start, stretch.count);
  }

  static bool isPure(std::span<const double> counts) {
    return std::ranges::count(counts, 0.0) == sizeOf(counts) - 1;
  }

  void visit(Pending pending) {
    const int node = pending.node;
    if (isPure(tree_.countsOf(node))) return closeLeaf(node, "pure");
    if (rules_.maxDepth && pending.depth >= *rules_.maxDepth) return closeLeaf(node, "max-depth");
    if (tree_.rowCounts[node] / 2 < rules_.minRowsInLeaf) return closeLeaf(node, "too-few-rows");
    const std::optional<Split> split = chooseSplit(node);
    if (!split) return closeLeaf(node, "no-split");

    tree_.split(node, split->test);
    const Stretch all = stretchOf(node);
    const Numbers& values = data_.features.columns[split->test.feature].values;
    for (const int row : rows_.rows(all)) {
      answersYes_[row] = tree_.childFor(node, values[row]) == tree_.firstChildren[node] ? 1 : 0;
    }
    const int yesCount = rows_.partition(all, answersYes_);
    const int yes = addLeaf({.start = all.start, .count = yesCount});
    const int no = addLeaf({.start = all.start + yesCount, .count = all.count - yesCount});
    pending_.push_back({.node = no, .depth = pending.depth + 1});
    pending_.push_back({.node = yes, .depth = pending.depth + 1});
  }

  void closeLeaf(int node, const char* reason) {
    if (Recorder* recorder = run_.recorder()) recorder->record(kTreeLeafStep(node, reason));
    settledRows_ += tree_.rowCounts[node];
    run_.progress(static_cast<double>(settledRows_) / data_.rowCount());
  }

  std::optional<Split> chooseSplit(int node) {
    Recorder* recorder = run_.recorder();
    search_.enter(stretchOf(node), tree_.countsOf(node), recorder != nullptr);
    CandidateLog log(recorder != nullptr, tree_.rowCounts[node]);
    std::optional<Split> chosen;
    for (int feature = 0; feature < data_.features.columnCount(); ++feature) {
      auto split = search_.best(feature, log.everyCandidate());
      if (!split) continue;
      log.addBestOfFeature(*split);
      if (!chosen || split->cost < chosen->cost - search_.tolerance()) chosen = std::move(split);
    }
    if (chosen && recorder != nullptr) {
      recorder->record(log.step(tree_, node, *chosen, impurity_, search_.tolerance()));
    }
    return chosen;
  }

  const Dataset& data_;
  GrowthRules rules_;
  Run& run_;
  SortedRows rows_;
  Impurity impurity_;
  SplitSearch search_;
  Tree tree_;
  std::vector<Pending> pending_;
  std::vector<std::uint8_t> answersYes_;
  int settledRows_ = 0;
};

}  // namespace

Tree growTree(const Dataset& data, const GrowthRules& rules, Run& run) {
  return Grower(data, rules, run).grow();
}

}  // namespace goldpan
