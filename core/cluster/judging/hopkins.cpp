#include "core/cluster/judging/hopkins.h"

#include <algorithm>
#include <cmath>

#include "core/neighbors/distance.h"
#include "core/neighbors/nearest.h"

namespace goldpan {

Value hopkinsOf(const Matrix& points, Random& random) {
  const int count = std::min(points.rowCount(), std::clamp(points.rowCount() / 10, 20, 200));
  Numbers low(points[0].begin(), points[0].end());
  Numbers high = low;
  for (int row = 1; row < points.rowCount(); ++row) {
    combineInPairs(low, points[row], lesser);
    combineInPairs(high, points[row], greater);
  }
  const KdTree tree(points);
  const auto gapFrom = [&](std::span<const double> spot, int rank) {
    return std::sqrt(squaredDistance(spot, points[NearestSearch(rank).find(tree, spot).back()]));
  };
  double uniformTotal = 0;
  double rowTotal = 0;
  for (const int row : random.distinct(count, points.rowCount())) {
    Numbers spot;
    for (int i = 0; i < sizeOf(low); ++i) spot.push_back(random.uniform(low[i], high[i]));
    uniformTotal += gapFrom(spot, 1);
    rowTotal += gapFrom(points[row], 2);
  }
  return Value::record()
      .with("hopkins", uniformTotal > 0 ? uniformTotal / (uniformTotal + rowTotal) : Value())
      .with("sampleSize", count)
      .with("uniformTotal", uniformTotal)
      .with("rowTotal", rowTotal);
}

}  // namespace goldpan
