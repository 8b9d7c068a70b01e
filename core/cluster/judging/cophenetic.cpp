#include "core/cluster/judging/cophenetic.h"

#include <cmath>

#include "core/base/algebra.h"
#include "core/base/limits.h"
#include "core/cluster/row_pool.h"

namespace goldpan {

Value copheneticCorrelation(const Distances& distances, const Matrix& merges, Run& run) {
  const int rowCount = distances.rowCount();
  kPairedRowLimit.check(rowCount);
  const auto childOf = [&](int merge, int side) { return static_cast<int>(merges[merge][side]); };
  Indexes sizes(rowCount, 1);
  for (int merge = 0; merge < merges.rowCount(); ++merge)
    sizes.push_back(sizes[childOf(merge, 0)] + sizes[childOf(merge, 1)]);
  // In the order of the leaves, each cluster is a stretch of the slots.
  Indexes starts(sizes.size());
  for (int merge = merges.rowCount() - 1; merge >= 0; --merge) {
    starts[childOf(merge, 0)] = starts[rowCount + merge];
    starts[childOf(merge, 1)] = starts[rowCount + merge] + sizes[childOf(merge, 0)];
  }
  Indexes order(rowCount);
  for (int row = 0; row < rowCount; ++row) order[starts[row]] = row;

  RowPool pool(distances, order);
  const Numbers ones(rowCount, 1);
  // The sums of 1, d, d², h, h² and d h.
  double pairs = 0;
  Pair sums{};
  Pair squares{};
  double products = 0;
  for (int merge = 0; merge < merges.rowCount(); ++merge) {
    const int side = sizes[childOf(merge, 0)] < sizes[childOf(merge, 1)] ? 0 : 1;
    const int few = childOf(merge, side);
    const int many = childOf(merge, 1 - side);
    const double height = merges[merge][2];
    for (const int row : std::span(order).subspan(starts[few], sizes[few])) {
      const std::span<const double> gaps =
          pool.distancesFrom(row, starts[many], starts[many] + sizes[many]);
      const double total = dot(gaps, ones);
      pairs += sizes[many];
      sums += Pair{total, height * sizes[many]};
      squares += Pair{dot(gaps, gaps), height * height * sizes[many]};
      products += height * total;
      run.progress(2 * pairs / rowCount / rowCount);
    }
  }
  const Pair spreads = squares - sums * sums / pairs;
  const PairMask vary = spreads > kTieTolerance * squares;
  if (vary[0] == 0 || vary[1] == 0) return {};
  return (products - sums[0] * sums[1] / pairs) / std::sqrt(spreads[0]) / std::sqrt(spreads[1]);
}

}  // namespace goldpan
