#include "core/cluster/judging/scatter.h"

#include <algorithm>
#include <cmath>

#include "core/base/algebra.h"
#include "core/cluster/clustering.h"
#include "core/neighbors/distance.h"

namespace goldpan {
namespace {

// The mean over the clusters of their worst ratio of spreads to distance.
Value daviesBouldinOf(const Matrix& means, const Numbers& spreads) {
  double total = 0;
  for (int a = 0; a < means.rowCount(); ++a) {
    double worst = 0;
    for (int b = 0; b < means.rowCount(); ++b) {
      if (a == b) continue;
      const double distance = std::sqrt(squaredDistance(means[a], means[b]));
      if (distance == 0) return {};
      worst = std::max(worst, (spreads[a] + spreads[b]) / distance);
    }
    total += worst;
  }
  return means.rowCount() > 1 ? total / means.rowCount() : Value();
}

}  // namespace

void judgeScatter(const Matrix& points, Indexes labels, Value& result) {
  const Indexes rows = indexesWhere(sizeOf(labels), [&](int row) { return labels[row] != kNoise; });
  if (rows.empty()) return;
  labels = pick(labels, rows);
  const int count = 1 + std::ranges::max(renumber(labels, 1 + std::ranges::max(labels)));
  Matrix centered = points.pickRows(rows);
  centerColumns(centered, Numbers(rows.size(), 1));
  Numbers sizes(count);
  for (const int label : labels) ++sizes[label];
  Matrix means(count, points.columnCount());
  for (int row = 0; row < sizeOf(rows); ++row)
    addMultiple(means[labels[row]], 1 / sizes[labels[row]], centered[row]);

  Numbers spreads(count);
  double within = 0;
  double between = 0;
  for (int row = 0; row < sizeOf(rows); ++row) {
    const double square = squaredDistance(centered[row], means[labels[row]]);
    within += square;
    between += dot(means[labels[row]], means[labels[row]]);
    spreads[labels[row]] += std::sqrt(square) / sizes[labels[row]];
  }
  result.set("squaredError", within);
  result.set("betweenSquares", between);
  if (count > 1 && within > 1e-24 * between)
    result.set("calinskiHarabasz", between / (count - 1) / (within / (sizeOf(rows) - count)));
  result.set("daviesBouldin", daviesBouldinOf(means, spreads));
}

}  // namespace goldpan
