#include "core/trees/grow.h"

#include "core/trees/prune.h"
#include "core/trees/split_choice.h"
#include "core/trees/steps.h"

namespace goldpan {
namespace {

// Below this, sorting a node's rows afresh is quicker than handing every ordering down to it.
constexpr int kFewestRowsKeptSorted = 8;
// Likewise where a node looks at fewer than one feature in so many.
constexpr int kSparsestKeptSorted = 3;
// A step has curves if its node holds this share of the weight.
constexpr double kLeastShareForCurves = 1.0 / 200;

class Grower {
 public:
  Grower(const Dataset& data, const GrowthRules& rules, Run& run)
      : data_(data),
        rules_(rules),
        run_(run),
        impurity_(data, rules.criterion),
        sorter_(data.features),
        chooser_(data, rules, impurity_, sorter_, run.random()),
        tree_(data.answerWidth()) {}

  Tree grow(const Holdout& holdout, bool checksSplits) && {
    RowSet rows(data_, holdout.kept);
    if (paysToPresort()) sorter_.presort(rows);
    addLeaf(rows);
    if (Recorder* recorder = run_.recorder()) {
      recorder->record(kTreeRootStep(tree_.groups, pick(data_.rowIds, holdout.heldOut)));
    }
    pending_.push_back({.rows = std::move(rows)});
    if (checksSplits) pending_.back().heldOut.emplace(data_, holdout.heldOut);
    while (!pending_.empty()) {
      const Pending next = std::move(pending_.back());
      pending_.pop_back();
      if (trySplitting(next)) continue;
      settledWeight_ += tree_.groups.weights[next.node];
      run_.progress(std::min(1.0, settledWeight_ / tree_.groups.weights[0]));
    }
    return std::move(tree_);
  }

 private:
  struct Pending {
    int node = 0;
    int depth = 0;
    RowSet rows;
    std::optional<RowSet> heldOut;
  };

  bool isAtLimit(int depth) const { return rules_.maxDepth && depth >= *rules_.maxDepth; }

  bool paysToPresort() const {
    const int featureCount = data_.features.columnCount();
    return !rules_.cutsAtRandom && rules_.combinationSize == 0 && !isAtLimit(1) &&
           rules_.triedCount.value_or(featureCount) * kSparsestKeptSorted >= featureCount;
  }

  void addLeaf(const RowSet& rows) {
    tree_.nodes.emplace_back();
    impurity_.describe(rows.items(), tree_.groups);
  }

  const char* reasonNotToTry(const Pending& at) const {
    if (at.rows.count() == 0) return "empty";
    if (tree_.groups.impurities[at.node] == 0) return "pure";
    if (isAtLimit(at.depth)) return "max-depth";
    const double fewest = std::max<double>(rules_.minRowsToSplit, 2.0 * rules_.minRowsInLeaf);
    return isEnoughRows(at.rows.size(), fewest) ? nullptr : "too-few-rows";
  }

  bool gainsEnough(int node, double gain) const {
    const double share = tree_.groups.weights[node] / tree_.groups.weights[0];
    return tieKey(gain) >= tieKey(rules_.minGain) &&
           tieKey(gain * share) >= tieKey(rules_.minWeightedGain);
  }

  bool leaveAsLeaf(int node, const char* reason, double gain = 0) {
    if (Recorder* recorder = run_.recorder()) recorder->record(kTreeLeafStep(node, reason, gain));
    return false;
  }

  bool trySplitting(const Pending& at) {
    const int node = at.node;
    if (const char* reason = reasonNotToTry(at)) return leaveAsLeaf(node, reason);
    std::optional<CandidateLog> log;
    if (run_.recorder() != nullptr) {
      const Numbers& weights = tree_.groups.weights;
      log.emplace(at.rows, rules_, impurity_, weights[node] >= kLeastShareForCurves * weights[0]);
    }
    std::optional<Split> split =
        chooser_.choose(at.rows, tree_.groups, node, log ? &*log : nullptr);
    if (!split) return leaveAsLeaf(node, "no-split");
    if (!gainsEnough(node, split->gain)) return leaveAsLeaf(node, "low-gain", split->gain);

    const bool staysSorted = !isAtLimit(at.depth + 1) && at.rows.count() >= kFewestRowsKeptSorted;
    std::vector<RowSet> parts = split->test.divide(at.rows, staysSorted);
    tree_.nodes[node] = {.test = std::move(split->test), .firstChild = tree_.nodeCount()};
    for (const RowSet& part : parts) addLeaf(part);
    if (log) record(node, *log);

    std::vector<RowSet> heldOutParts;
    if (at.heldOut) {
      heldOutParts = tree_.route(node, *at.heldOut);
      if (!checkSplit(tree_, node, *at.heldOut, heldOutParts, run_)) return false;
    }
    for (int branch = sizeOf(parts) - 1; branch >= 0; --branch) {
      pending_.push_back({.node = tree_.nodes[node].firstChild + branch,
                          .depth = at.depth + 1,
                          .rows = std::move(parts[branch])});
      if (at.heldOut) pending_.back().heldOut = std::move(heldOutParts[branch]);
    }
    return true;
  }

  void record(int node, const CandidateLog& log) {
    const auto nodes = tree_.childrenOf(node);
    const Groups children = tree_.groups.picked({nodes.begin(), nodes.end()});
    run_.recorder()->record(kTreeSplitStep(node, log, tree_.nodes[node].test.threshold, children));
  }

  const Dataset& data_;
  const GrowthRules& rules_;
  Run& run_;
  Impurity impurity_;
  RowSorter sorter_;
  SplitChooser chooser_;
  Tree tree_;
  std::vector<Pending> pending_;
  double settledWeight_ = 0;
};

}  // namespace

Tree growTree(const Dataset& data, const Holdout& rows, const GrowthRules& rules, bool checksSplits,
              Run& run) {
  return Grower(data, rules, run).grow(rows, checksSplits);
}

}  // namespace goldpan
