#include "core/cluster/hierarchy/matrix_space.h"

#include <algorithm>
#include <cmath>

#include "core/base/limits.h"
#include "core/cluster/hierarchy/centroid_space.h"
#include "core/neighbors/point_blocks.h"

namespace goldpan {

MatrixSpace::MatrixSpace(const Distances& distances, Numbers weights, Linkage linkage)
    : linkage_(linkage),
      weights_(std::move(weights)),
      clusters_(firstIndexes(distances.rowCount())) {
  const int count = distances.rowCount();
  kMatrixRowLimit.check(count);
  distances_.reserve(static_cast<std::size_t>(count) * (count - 1) / 2);
  RowPool pool(distances);
  for (int row = 0; row < count; ++row) {
    rowStarts_.push_back(std::ssize(distances_) - row - 1);
    append(distances_, pool.distancesFrom(row, row + 1, count));
    for (int other = row + 1; other < count && linkage == Linkage::kWard; ++other)
      distances_[cell(row, other)] *= std::sqrt(wardFactor(weights_[row], weights_[other]));
  }
}

ClusterSpace::Partner MatrixSpace::nearest(int cluster) {
  Partner best;
  double bar = kInfinity;
  // A union's centroid can be nearer to an earlier cluster than both of its parts were.
  for (int i = 0; linkage_ == Linkage::kCentroid && clusters_[i] < cluster; ++i) {
    const double distance = between(clusters_[i], cluster);
    if (tieKey(distance) >= bar) continue;
    best = {.cluster = clusters_[i], .distance = distance};
    bar = tieKey(distance);
  }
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

// Most of these cells miss the cache. A tight loop lets the processor wait for many at once.
template <class Formula>
void MatrixSpace::updateDistances(int first, int second, Formula distanceToUnion) {
  for (const int other : clusters_) {
    if (other == first) continue;
    double& toFirst = distances_[cell(other, first)];
    toFirst = distanceToUnion(toFirst, between(other, second), weights_[other]);
  }
}

void MatrixSpace::merge(int first, int second) {
  clusters_.erase(std::ranges::lower_bound(clusters_, second));
  const double weightA = weights_[first];
  const double weightB = weights_[second];
  const double total = weightA + weightB;
  const double gap = between(first, second) * between(first, second);
  const auto update = [&](auto formula) { updateDistances(first, second, formula); };
  const auto root = [](double square) { return std::sqrt(std::max(0.0, square)); };
  switch (linkage_) {
    case Linkage::kSingle:
      update([](double a, double b, double) { return lesser(both(a), both(b))[0]; });
      break;
    case Linkage::kComplete:
      update([](double a, double b, double) { return greater(both(a), both(b))[0]; });
      break;
    case Linkage::kAverage:
      update([=](double a, double b, double) { return (weightA * a + weightB * b) / total; });
      break;
    case Linkage::kCentroid:
      update([=](double a, double b, double) {
        return root((weightA * a * a + weightB * b * b - weightA * weightB / total * gap) / total);
      });
      break;
    case Linkage::kWard:
      update([=](double a, double b, double own) {
        return root(((weightA + own) * a * a + (weightB + own) * b * b - own * gap) /
                    (total + own));
      });
      break;
  }
  weights_[first] = total;
}

}  // namespace goldpan
