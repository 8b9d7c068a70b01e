#include "core/cluster/kmeans/partition.h"

#include <algorithm>
#include <cmath>

#include "core/base/eigen.h"
#include "core/neighbors/distance.h"
#include "core/neighbors/point_blocks.h"

namespace goldpan {
namespace {

constexpr int kUnassigned = -1;

// The two nearest centres, as rank keys.
struct NearestTwo {
  double first = kInfinity;
  double second = kInfinity;
};

NearestTwo nearestTwo(std::span<const double> point, const PointBlocks& centers, int centerCount) {
  Pair first = both(kInfinity);
  Pair second = first;
  for (int block = 0; block < centers.blockCount(); ++block) {
    const auto distances = centers.squaredDistances(block, point);
    const int start = block * PointBlocks::kBlockSize;
    for (int i = 0; i < std::min(PointBlocks::kBlockSize, centerCount - start); i += 2) {
      const int center = start + i;
      const PairMask indexes{center, center + 1 < centerCount ? center + 1 : 0};
      const Pair ranks = rankKeys(loadPair(&distances[i]), indexes);
      second = lesser(second, greater(first, ranks));
      first = lesser(first, ranks);
    }
  }
  const Pair swapped{first[1], first[0]};
  second = lesser(lesser(second, Pair{second[1], second[0]}), greater(first, swapped));
  return {.first = lesser(first, swapped)[0], .second = second[0]};
}

void addOffset(std::span<double> total, double weight, std::span<const double> point,
               std::span<const double> origin) {
  int i = 0;
  for (; i + 1 < sizeOf(total); i += 2) {
    storePair(&total[i],
              loadPair(&total[i]) + weight * (loadPair(&point[i]) - loadPair(&origin[i])));
  }
  if (i < sizeOf(total)) total[i] += weight * (point[i] - origin[i]);
}

// Rank keys are rounded, and a bound must also leave ties to be measured.
double atMost(double rank) { return std::sqrt(distanceOfRank(rank)) * (1 - kTieTolerance); }
double atLeast(double square) { return std::sqrt(square) * (1 + kTieTolerance); }

}  // namespace

Partition::Partition(const Matrix& points, const Numbers& weights, Matrix centers)
    : points_(points),
      weights_(weights),
      centers_(std::move(centers)),
      labels_(points.rowCount(), kUnassigned),
      sizes_(centers_.rowCount()),
      members_(centers_.rowCount()),
      upperBounds_(points.rowCount()),
      lowerBounds_(points.rowCount()) {}

Numbers Partition::clusterWeights() const {
  Numbers totals(centers_.rowCount());
  for (int row = 0; row < sizeOf(labels_); ++row) totals[labels_[row]] += weights_[row];
  return totals;
}

double Partition::errorOf(int row) const {
  return squaredDistance(points_[row], centers_[labels_[row]]);
}

double Partition::squaredError() const {
  double total = 0;
  for (int row = 0; row < sizeOf(labels_); ++row) total += weights_[row] * errorOf(row);
  return total;
}

// A row within this distance of its centre is nearer to it than to any other.
Numbers Partition::halfGaps(const PointBlocks& centerBlocks) const {
  Numbers gaps(centers_.rowCount());
  for (int center = 0; center < sizeOf(gaps); ++center) {
    gaps[center] = atMost(nearestTwo(centers_[center], centerBlocks, sizeOf(gaps)).second) / 2;
  }
  return gaps;
}

void Partition::relabel(int row, int label) {
  const int previous = std::exchange(labels_[row], label);
  if (previous == label || weights_[row] == 0) return;
  ++sizes_[label];
  if (previous != kUnassigned) --sizes_[previous];
}

void Partition::measure(int row, const PointBlocks& centerBlocks) {
  const NearestTwo nearest = nearestTwo(points_[row], centerBlocks, centers_.rowCount());
  relabel(row, indexOfRank(nearest.first));
  upperBounds_[row] = atLeast(distanceOfRank(nearest.first));
  lowerBounds_[row] = atMost(nearest.second);
}

int Partition::assign() {
  const PointBlocks centerBlocks(centers_);
  const Numbers safeRadii = halfGaps(centerBlocks);
  int movedCount = 0;
  for (int row = 0; row < sizeOf(labels_); ++row) {
    const int label = labels_[row];
    if (label != kUnassigned) {
      const double safe = greater(both(safeRadii[label]), both(lowerBounds_[row]))[0];
      if (upperBounds_[row] < safe) continue;
      upperBounds_[row] = atLeast(errorOf(row));
      if (upperBounds_[row] < safe) continue;
    }
    measure(row, centerBlocks);
    if (labels_[row] != label) ++movedCount;
  }
  return movedCount;
}

// Offsets from one of the cluster's own rows keep their digits far from the origin, and give
// identical rows exactly their own spot as a mean.
void Partition::moveCentersToMeans() {
  Matrix anchors = centers_;
  for (int center = 0; center < centers_.rowCount(); ++center) {
    if (sizes_[center] > 0) std::ranges::copy(points_[memberOf(center)], anchors[center].begin());
  }
  Matrix offsets(centers_.rowCount(), centers_.columnCount());
  Numbers totals(centers_.rowCount());
  for (int row = 0; row < sizeOf(labels_); ++row) {
    const int label = labels_[row];
    const double weight = weights_[row];
    addOffset(offsets[label], weight, points_[row], anchors[label]);
    totals[label] += weight;
  }
  for (int center = 0; center < centers_.rowCount(); ++center) {
    if (totals[center] == 0) continue;
    asEigen(centers_).row(center) =
        asEigen(anchors).row(center) + asEigen(offsets).row(center) / totals[center];
  }
}

int Partition::memberOf(int cluster) {
  int& row = members_[cluster];
  while (labels_[row] != cluster || weights_[row] == 0) row = (row + 1) % sizeOf(labels_);
  return row;
}

double Partition::update() {
  const Matrix previous = centers_;
  moveCentersToMeans();
  Numbers moves(centers_.rowCount());
  double squaredMoves = 0;
  for (int center = 0; center < centers_.rowCount(); ++center) {
    const double square = squaredDistance(previous[center], centers_[center]);
    squaredMoves += square;
    moves[center] = atLeast(square);
  }

  const double longestMove = std::ranges::max(moves);
  for (int row = 0; row < sizeOf(labels_); ++row) {
    upperBounds_[row] += moves[labels_[row]];
    lowerBounds_[row] -= longestMove;
  }
  return squaredMoves;
}

std::optional<Partition::Reseeding> Partition::reseedEmptyCluster() {
  const auto empty = std::ranges::find(sizes_, 0);
  if (empty == sizes_.end()) return std::nullopt;
  Numbers errors(labels_.size());
  for (int row = 0; row < sizeOf(labels_); ++row) {
    if (weights_[row] > 0 && sizes_[labels_[row]] > 1) errors[row] = errorOf(row);
  }
  const Reseeding reseeding{.cluster = static_cast<int>(empty - sizes_.begin()),
                            .row = winner(errors)};
  if (errors[reseeding.row] == 0) return std::nullopt;
  std::ranges::copy(points_[reseeding.row], centers_[reseeding.cluster].begin());
  relabel(reseeding.row, reseeding.cluster);
  std::ranges::fill(lowerBounds_, 0);
  return reseeding;
}

void Partition::dropEmptyClusters() {
  if (std::ranges::count(sizes_, 0) == 0) return;
  Numbers kept;
  for (int center = 0; center < centers_.rowCount(); ++center) {
    if (sizes_[center] > 0) append(kept, centers_[center]);
  }
  centers_ = Matrix(std::move(kept), points_.columnCount());
  sizes_.assign(centers_.rowCount(), 0);
  std::ranges::fill(labels_, kUnassigned);
  assign();
}

}  // namespace goldpan
