#include "core/trees/random_cut.h"

#include "core/base/batches.h"
#include "core/base/simd.h"

namespace goldpan {

std::optional<Split> RandomCutter::cut(int feature, Random& random) {
  const std::span<const WeightedRow> items = scope_.rows->items();
  const double* column = scope_.column(feature).values.data();
  if (values_.size() < items.size()) values_.resize(items.size());
  // The least value and the least of their negatives. A missing one is never the lesser.
  Pair lows = both(kInfinity);
  int missingCount = 0;
  for (int i = 0; i < sizeOf(items); ++i) {
    const double value = values_[i] = column[items[i].row];
    lows = lesser(lows, Pair{value, -value});
    missingCount += static_cast<int>(isMissing(value));
  }
  const double least = lows[0];
  const double greatest = -lows[1];
  if (least >= greatest) return std::nullopt;

  const double drawn = random.uniform(least, greatest);
  Test test{.kind = Test::Kind::kThreshold,
            .feature = feature,
            .branchCount = 2,
            .missingBranch = missingCount > 0 ? random.below(2) : 0,
            .threshold = drawn < greatest ? drawn : least};
  const int width = scope_.impurity.tallyWidth();
  tallies_.assign(2 * width, 0);
  const auto tallyOf = [&](int branch) {
    return std::span(tallies_).subspan(branch * width, width);
  };
  int noCount = 0;
  const auto read = [items, values = values_.data(), threshold = test.threshold,
                     ifMissing = test.missingBranch](int i) {
    return std::pair(items[i],
                     isMissing(values[i]) ? ifMissing : static_cast<int>(values[i] > threshold));
  };
  if (scope_.impurity.criterion() == Criterion::kSquaredError) {
    inBatches(sizeOf(items), read, [&](std::pair<WeightedRow, int> next) {
      scope_.impurity.add(tallyOf(next.second), next.first);
      noCount += next.second;
    });
  } else {
    // Adding to a branch's whole weight too would make each row wait for the last.
    inBatches(sizeOf(items), read,
              [&noCount, width, tallies = tallies_.data()](std::pair<WeightedRow, int> next) {
                tallies[next.second * width + next.first.label] += next.first.weight;
                noCount += next.second;
              });
    for (const int branch : {0, 1}) tallyOf(branch).back() = sum(tallyOf(branch));
  }
  if (std::min(noCount, sizeOf(items) - noCount) < scope_.rules.minRowsInLeaf) return std::nullopt;

  if (missingCount == 0)
    test.missingBranch = scope_.usualMissingBranch(tallyOf(0).back(), tallyOf(1).back());
  const double purity = scope_.impurity.purity(tallyOf(0)) + scope_.impurity.purity(tallyOf(1));
  return Split{.test = std::move(test), .gain = scope_.gainOf(purity, scope_.purity)};
}

}  // namespace goldpan
