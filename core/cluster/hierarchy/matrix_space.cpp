#include "core/cluster/hierarchy/matrix_space.h"

#include <algorithm>
#include <cmath>

#include "core/base/limits.h"
#include "core/cluster/hierarchy/centroid_space.h"
#include "core/neighbors/point_blocks.h"

namespace goldpan {

MatrixSpace::MatrixSpace(const Matrix& points, Numbers weights, Linkage linkage)
    : linkage_(linkage), weights_(std::move(weights)), clusters_(firstIndexes(points.rowCount())) {
  const int count = points.rowCount();
  kMatrixRowLimit.check(count);
  distances_.resize(static_cast<std::size_t>(count) * (count - 1) / 2);
  const PointBlocks blocks(points);
  constexpr int kBlockSize = PointBlocks::kBlockSize;
  std::ptrdiff_t filled = 0;
  for (int row = 0; row < count; ++row) {
    rowStarts_.push_back(filled - row - 1);
    for (int other = row + 1; other < count;) {
      const auto squares = blocks.squaredDistances(other / kBlockSize, points[row]);
      const int end = std::min(count, (other / kBlockSize + 1) * kBlockSize);
      for (; other < end; ++other) {
        const double factor =
            linkage == Linkage::kWard ? wardFactor(weights_[row], weights_[other]) : 1;
        distances_[filled++] = std::sqrt(factor * squares[other % kBlockSize]);
      }
    }
  }
}

ClusterSpace::Partner MatrixSpace::nearest(int cluster) {
  Partner best;
  double bar = kInfinity;
  const std::ptrdiff_t start = rowStarts_[cluster];
  for (auto other = std::ranges::upper_bound(clusters_, cluster); other != clusters_.end();
       ++other) {
    const double distance = distances_[start + *other];
    if (distance < bar && tieKey(distance) < bar) {
      best = {.cluster = *other, .distance = distance};
      bar = tieKey(distance);
    }
  }
  return best;
}

double MatrixSpace::distanceToUnion(int other, int first, int second) const {
  const double a = between(other, first);
  const double b = between(other, second);
  const double weightA = weights_[first];
  const double weightB = weights_[second];
  const double both = weightA + weightB;
  if (linkage_ == Linkage::kSingle) return std::min(a, b);
  if (linkage_ == Linkage::kComplete) return std::max(a, b);
  if (linkage_ == Linkage::kAverage) return (weightA * a + weightB * b) / both;

  const double c = between(first, second);
  const double own = weights_[other];
  const double square =
      linkage_ == Linkage::kCentroid
          ? (weightA * a * a + weightB * b * b - weightA * weightB / both * c * c) / both
          : ((weightA + own) * a * a + (weightB + own) * b * b - own * c * c) / (both + own);
  return std::sqrt(std::max(0.0, square));
}

void MatrixSpace::merge(int first, int second) {
  clusters_.erase(std::ranges::lower_bound(clusters_, second));
  for (const int other : clusters_) {
    if (other != first) distances_[cell(other, first)] = distanceToUnion(other, first, second);
  }
  weights_[first] += weights_[second];
}

}  // namespace goldpan
