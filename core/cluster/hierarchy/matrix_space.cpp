#include "core/cluster/hierarchy/matrix_space.h"

#include <algorithm>
#include <cmath>

#include "core/base/limits.h"
#include "core/cluster/hierarchy/centroid_space.h"
#include "core/cluster/row_pool.h"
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

// Those to earlier clusters run down a column and miss the cache. A loop that does nothing else
// lets the processor wait for many at once.
Numbers MatrixSpace::distancesFrom(int cluster) const {
  Numbers found(clusters_.size());
  const auto later = std::ranges::upper_bound(clusters_, cluster);
  const auto rest =
      std::transform(clusters_.begin(), std::ranges::lower_bound(clusters_, cluster), found.begin(),
                     [column = distances_.data() + cluster, starts = rowStarts_.data()](int other) {
                       return column[starts[other]];
                     });
  std::transform(later, clusters_.end(), rest + 1,
                 [&, start = rowStarts_[cluster]](int other) { return distances_[start + other]; });
  return found;
}

template <class Formula>
void MatrixSpace::updateDistances(int first, int second, Formula distanceToUnion) {
  const Numbers toFirst = distancesFrom(first);
  const Numbers toSecond = distancesFrom(second);
  for (int i = 0; i < sizeOf(clusters_); ++i) {
    const int other = clusters_[i];
    if (other != first && other != second)
      distances_[cell(other, first)] = distanceToUnion(toFirst[i], toSecond[i], weights_[other]);
  }
  clusters_.erase(std::ranges::lower_bound(clusters_, second));
}

void MatrixSpace::merge(int first, int second) {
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
