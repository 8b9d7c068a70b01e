#include "core/trees/split_search.h"

#include "core/trees/level_subsets.h"

namespace goldpan {

void SplitSearch::enter(Stretch node, std::span<const double> counts, bool isRecording) {
  node_ = node;
  isRecording_ = isRecording;
  counts_.assign(counts.begin(), counts.end());
  weight_ = sum(counts);
}

std::optional<Split> SplitSearch::best(int feature, std::vector<Split>* weighed) {
  if (data_.features.columns[feature].isNominal()) return bestSubset(feature, weighed);
  return impurity_.dispatch([&](const auto& measure) { return sweep(measure, feature, weighed); });
}

// Moves the rows from "no" to "yes" in order of value, and weighs each gap between two values.
template <class Measure>
std::optional<Split> SplitSearch::sweep(const Measure& measure, int feature,
                                        std::vector<Split>* weighed) {
  const auto entries = rows_.sortedBy(feature, node_);
  if (entries.front().rank == entries.back().rank) return std::nullopt;
  yesCounts_.assign(counts_.size(), 0);
  double yesWeight = 0;
  double yesTerms = 0;
  double noTerms = 0;
  for (const double count : counts_) noTerms += measure.term(count);

  double bar = kInfinity;
  int bestPosition = -1;
  double bestCost = 0;
  const int end = node_.count - minRowsInLeaf_;
  for (int position = 0; position < end; ++position) {
    const auto label = entries[position].label;
    const double weight = isWeighted_ ? data_.weights[entries[position].row] : 1;
    const double yes = yesCounts_[label];
    const double no = counts_[label] - yes;
    yesTerms += measure.term(yes + weight) - measure.term(yes);
    noTerms += measure.term(no - weight) - measure.term(no);
    yesCounts_[label] = yes + weight;
    yesWeight += weight;
    if (entries[position].rank == entries[position + 1].rank || position + 1 < minRowsInLeaf_) {
      continue;
    }
    // Rounding can leave no weight at all to rows far lighter than the rest.
    const double noWeight = weight_ - yesWeight;
    const double cost = measure.cost(yesWeight, yesTerms) +
                        (noWeight > tolerance() ? measure.cost(noWeight, noTerms) : 0);
    if (weighed != nullptr) weighed->push_back(cutAfter(feature, position, cost));
    if (cost < bar) {
      bar = cost - tolerance();
      bestPosition = position;
      bestCost = cost;
    }
  }
  if (bestPosition < 0) return std::nullopt;
  return cutAfter(feature, bestPosition, bestCost);
}

Split SplitSearch::cutAfter(int feature, int position, double cost) const {
  const auto entries = rows_.sortedBy(feature, node_);
  const Numbers& values = data_.features.columns[feature].values;
  const double below = values[entries[position].row];
  const double above = values[entries[position + 1].row];
  // Between neighbouring doubles, the midpoint may round up to the higher one.
  const double midpoint = (below + above) / 2;
  Split split{.test = {.feature = feature, .threshold = midpoint < above ? midpoint : below},
              .cost = cost};
  if (!isRecording_) return split;
  split.yesCounts.resize(counts_.size());
  for (const auto& entry : entries.first(position + 1)) {
    split.yesCounts[entry.label] += data_.weights[entry.row];
  }
  return split;
}

std::optional<Split> SplitSearch::bestSubset(int feature, std::vector<Split>* weighed) {
  const LevelSubsets subsets(data_, feature, rows_.rows(node_));
  std::optional<Split> best;
  double bar = kInfinity;
  subsets.forEach([&](const LevelSubsets::Subset& subset) {
    if (std::min(subset.rowCount, node_.count - subset.rowCount) < minRowsInLeaf_) return;
    const double cost = impurity_.cost(subset.inside) + impurity_.cost(subset.outside);
    if (cost >= bar && weighed == nullptr) return;
    // The lighter side is the one listed, so that levels this node never saw join the heavier.
    const bool listsInside = sum(subset.inside) <= sum(subset.outside);
    Split split{.test = {.feature = feature, .levels = subsets.levelsOf(subset, listsInside)},
                .yesCounts = listsInside ? subset.inside : subset.outside,
                .cost = cost};
    if (weighed != nullptr) weighed->push_back(split);
    if (cost >= bar) return;
    bar = cost - tolerance();
    best = std::move(split);
  });
  return best;
}

}  // namespace goldpan
