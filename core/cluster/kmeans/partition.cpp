#include "core/cluster/kmeans/partition.h"

#include <algorithm>
#include <cmath>

#include "core/neighbors/distance.h"
#include "core/neighbors/point_blocks.h"

namespace goldpan {
namespace {

// Below this, sums are made afresh each time, which leaves no rounding behind.
constexpr int kFewestRowsForRunningSums = 1000;

// The watch list is made to last for so many updates like the last one.
constexpr double kUpdatesWatched = 6;

// The three least of some rank keys, in each lane.
struct Podium {
  Pair first = both(kInfinity);
  Pair second = both(kInfinity);
  Pair third = both(kInfinity);

  void add(Pair ranks) {
    third = lesser(third, greater(second, ranks));
    second = lesser(second, greater(first, ranks));
    first = lesser(first, ranks);
  }
};

Podium nearestThree(std::span<const double> point, const PointBlocks& centers, int centerCount) {
  Podium podium;
  for (int block = 0; block < centers.blockCount(); ++block) {
    const auto distances = centers.squaredDistances(block, point);
    const int start = block * PointBlocks::kBlockSize;
    for (int i = 0; i < std::min(PointBlocks::kBlockSize, centerCount - start); i += 2) {
      const int center = start + i;
      const PairMask indexes{center, center + 1 < centerCount ? center + 1 : 0};
      podium.add(rankKeys(loadPair(&distances[i]), indexes));
    }
  }
  for (const Pair lanes : {podium.first, podium.second, podium.third})
    podium.add(Pair{lanes[1], lanes[0]});
  return podium;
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
    : Grouping(points, weights, std::move(centers)), bounds_(points.rowCount()) {
  forget();
}

void Partition::forget() {
  paths_.assign(centers_.rowCount(), 0);
  longestPath_ = horizon_ = 0;
  std::ranges::fill(bounds_, Bound());
  watched_ = firstIndexes(sizeOf(bounds_));
  totals_.clear();
}

double Partition::errorAt(int row, int center) const {
  return squaredDistance(points_[row], centers_[center]);
}

double Partition::distanceAt(int row, int center) const { return std::sqrt(errorAt(row, center)); }

void Partition::measure(int row, const PointBlocks& centerBlocks) {
  const Podium nearest = nearestThree(points_[row], centerBlocks, centers_.rowCount());
  const int label = indexOfRank(nearest.first[0]);
  const int rival = indexOfRank(nearest.second[0]);
  const double own = paths_[label] - atLeast(distanceOfRank(nearest.first[0]));
  bounds_[row] = {.toRival = own + paths_[rival] + atMost(nearest.second[0]),
                  .toOthers = own + longestPath_ + atMost(nearest.third[0]),
                  .center = label,
                  .rival = rival};
  if (label == labels_[row]) return;
  moves_.push_back({row, labels_[row]});
  relabel(row, label);
}

double Partition::leadOf(int row) const {
  const Bound& bound = bounds_[row];
  const Pair leads = Pair{bound.toRival, bound.toOthers} - Pair{paths_[bound.rival], longestPath_};
  return lesser(leads, Pair{leads[1], leads[0]})[0] - paths_[bound.center];
}

int Partition::assign() {
  const PointBlocks centerBlocks(centers_);
  const int earlierCount = sizeOf(moves_);
  const auto isInDoubt = [&](int place) { return leadOf(watched_[place]) <= 0; };
  for (const int place : indexesWhere(sizeOf(watched_), isInDoubt))
    measure(watched_[place], centerBlocks);
  return sizeOf(moves_) - earlierCount;
}

void Partition::extendPaths(const Numbers& lengths) {
  const double longest = std::ranges::max(lengths);
  for (int center = 0; center < sizeOf(lengths); ++center) paths_[center] += lengths[center];
  longestPath_ += longest;
  const double reach = kUpdatesWatched * longest;
  if (longestPath_ <= horizon_ && horizon_ <= longestPath_ + 2 * reach) return;
  horizon_ = longestPath_ + reach;
  watched_ = indexesWhere(sizeOf(bounds_), [&](int row) { return leadOf(row) <= 2 * reach; });
}

void Partition::add(int row, int cluster, double weight) {
  addOffset(offsets_[cluster], weight, points_[row], anchors_[cluster]);
  totals_[cluster] += weight;
}

// Offsets from one of the cluster's own rows keep their digits far from the origin, and give
// identical rows exactly their own spot as a mean.
void Partition::sumAfresh() {
  totals_.assign(centers_.rowCount(), 0);
  anchors_ = centers_;
  offsets_ = Matrix(centers_.rowCount(), centers_.columnCount());
  for (int row = 0; row < sizeOf(labels_); ++row) {
    const int label = labels_[row];
    if (totals_[label] == 0) std::ranges::copy(points_[row], anchors_[label].begin());
    add(row, label, weights_[row]);
  }
}

double Partition::update() {
  if (totals_.empty() ||
      sizeOf(labels_) < std::max(kFewestRowsForRunningSums, 4 * sizeOf(moves_))) {
    sumAfresh();
  } else {
    for (const auto [row, from] : moves_) {
      add(row, from, -weights_[row]);
      add(row, labels_[row], weights_[row]);
    }
  }
  moves_.clear();

  Numbers lengths(centers_.rowCount());
  double squaredMoves = 0;
  for (int center = 0; center < centers_.rowCount(); ++center) {
    if (sizes_[center] == 0) continue;
    Numbers mean(anchors_[center].begin(), anchors_[center].end());
    for (int i = 0; i < sizeOf(mean); ++i) mean[i] += offsets_[center][i] / totals_[center];
    const double square = squaredDistance(mean, centers_[center]);
    std::ranges::copy(mean, centers_[center].begin());
    squaredMoves += square;
    lengths[center] = atLeast(square);
  }
  extendPaths(lengths);
  return squaredMoves;
}

}  // namespace goldpan
