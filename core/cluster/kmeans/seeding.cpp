#include "core/cluster/kmeans/seeding.h"

#include <algorithm>
#include <cmath>

#include "core/neighbors/point_blocks.h"

namespace goldpan {
namespace {

class Seeding {
 public:
  Seeding(const Matrix& points, const Numbers& weights)
      : points_(points), blocks_(points), weights_(weights), gaps_(points.rowCount(), kInfinity) {}

  // `chanceOf` turns a row's squared distance from the nearest centre into its relative chance.
  template <class Chance>
  Matrix choose(int count, int trials, Random& random, Chance chanceOf) {
    Numbers centers;
    Numbers totals(weights_.size());
    for (int chosen = 0; chosen < count; ++chosen) {
      double total = 0;
      for (int row = 0; row < sizeOf(weights_); ++row) {
        total += weights_[row] * (chosen == 0 ? 1 : chanceOf(gaps_[row]));
        totals[row] = total;
      }
      if (total == 0) break;
      append(centers, points_[adoptBest(chosen == 0 ? 1 : trials, totals, random)]);
    }
    return {std::move(centers), points_.columnCount()};
  }

 private:
  int adoptBest(int trials, const Numbers& totals, Random& random) {
    int best = 0;
    double leastError = kInfinity;
    for (int trial = 0; trial < trials; ++trial) {
      const int row = random.weighted(totals);
      const double error = tieKey(tryCenter(points_[row]));
      if (error >= leastError) continue;
      leastError = error;
      best = row;
      bestGaps_.swap(trialGaps_);
    }
    gaps_.swap(bestGaps_);
    return best;
  }

  // The squared error with this centre added.
  double tryCenter(std::span<const double> center) {
    trialGaps_.resize(gaps_.size());
    double error = 0;
    blocks_.forEachDistance(center, sizeOf(gaps_), [&](int row, double square) {
      trialGaps_[row] = lesser(both(gaps_[row]), both(square))[0];
      error += weights_[row] * trialGaps_[row];
    });
    return error;
  }

  const Matrix& points_;
  PointBlocks blocks_;
  const Numbers& weights_;
  Numbers gaps_;
  Numbers trialGaps_;
  Numbers bestGaps_;
};

}  // namespace

Matrix spreadOutCenters(const Matrix& points, const Numbers& weights, int count, Random& random) {
  const int trials = 2 + static_cast<int>(std::log(count));
  return Seeding(points, weights).choose(count, trials, random, [](double gap) { return gap; });
}

Matrix randomCenters(const Matrix& points, const Numbers& weights, int count, Random& random) {
  return Seeding(points, weights).choose(count, 1, random, [](double gap) {
    return gap > 0 ? 1.0 : 0.0;
  });
}

Matrix meansOfRandomParts(const Matrix& points, const Numbers& weights, int count, Random& random) {
  Indexes rows = indexesWhere(points.rowCount(), [&](int row) { return weights[row] > 0; });
  Matrix means(std::min(count, sizeOf(rows)), points.columnCount());
  Numbers totals(means.rowCount());
  for (int place = 0; place < sizeOf(rows); ++place) {
    const int row = random.drawInto(rows, place);
    const int part = place < count ? place : random.below(count);
    totals[part] += weights[row];
    for (int i = 0; i < points.columnCount(); ++i)
      means[part][i] += (points[row][i] - means[part][i]) * (weights[row] / totals[part]);
  }
  return means;
}

}  // namespace goldpan
