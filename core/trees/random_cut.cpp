#include "core/trees/random_cut.h"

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
  const double threshold = drawn < greatest ? drawn : least;
  const int ifMissing = missingCount > 0 ? random.below(2) : 0;
  const Impurity& impurity = scope_.impurity;
  tallies_.assign(2 * impurity.tallyWidth(), 0);
  int noCount = 0;
  impurity.addByGroup(
      tallies_, items,
      [values = values_.data(), threshold, ifMissing](int i) {
        return isMissing(values[i]) ? ifMissing : static_cast<int>(values[i] > threshold);
      },
      [&noCount](int branch, const WeightedRow& /*item*/) { noCount += branch; });
  if (std::min(noCount, sizeOf(items) - noCount) < scope_.rules.minRowsInLeaf) return std::nullopt;

  const auto yes = std::span(tallies_).first(impurity.tallyWidth());
  const auto no = std::span(tallies_).last(impurity.tallyWidth());
  const double purity = impurity.purity(yes) + impurity.purity(no);
  if (purity <= scope_.purityToBeat(scope_.purity)) return std::nullopt;
  return Split{
      .test = {.kind = Test::Kind::kThreshold,
               .feature = feature,
               .branchCount = 2,
               .missingBranch =
                   missingCount > 0 ? ifMissing : scope_.usualMissingBranch(yes.back(), no.back()),
               .threshold = threshold},
      .gain = scope_.gainOf(purity, scope_.purity)};
}

}  // namespace goldpan
