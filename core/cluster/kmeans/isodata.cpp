// ISODATA (Ball and Hall 1965), in the form that Tou and Gonzalez (1974) give.

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/ties.h"
#include "core/cluster/clustering.h"
#include "core/cluster/kmeans/lloyd.h"
#include "core/cluster/kmeans/partition.h"
#include "core/model/algorithm.h"
#include "core/model/iterating.h"
#include "core/neighbors/distance.h"

namespace goldpan {
namespace {

const Parameter kExpected{
    .name = "expectedClusters", .byDefault = 4, .legal = {1, 500}, .slider = {1, 12}};
const Parameter kMaxDeviation = autoRealParameter("maxDeviation");
const Parameter kMinDistance = autoRealParameter("minDistance");
const Parameter kMinSize{.name = "minClusterSize",
                         .byDefault = 2,
                         .legal = {.least = 1},
                         .slider = {1, 50},
                         .isAdvanced = true};
const Parameter kMaxMerges{
    .name = "maxMerges", .byDefault = 2, .slider = {0, 5}, .isAdvanced = true};
const Parameter kMaxIter = maxIterParameter(50);

// Each has the centres as they are afterwards. A deviation is along the prepared table's `column`.
const StepEvent<int, double, double, Numbers> kDiscardStep{
    "isodata.discard", {"cluster", "weight", "least", "centers"}};
const StepEvent<int, int, double, double, double, double, bool, Numbers> kSplitStep{
    "isodata.split",
    {"cluster", "column", "deviation", "most", "spread", "meanSpread", "areTooFew", "centers"}};
const StepEvent<int, int, Numbers, double, double, Numbers> kMergeStep{
    "isodata.merge", {"first", "second", "weights", "distance", "least", "centers"}};

class Isodata {
 public:
  Isodata(const Dataset& data, const Params& params, Run& run)
      : data_(data),
        run_(run),
        points_(data.features.toMatrix()),
        partition_(points_, data.weights, chooseStart(points_, data, params, run.random())),
        narrator_(partition_, data.features, run.recorder()),
        expected_(params.integer(kExpected)),
        leastWeight_(params.real(kMinSize)),
        mostMerges_(params.integer(kMaxMerges)) {
    const double widest = std::sqrt(std::ranges::max(variancesOf(data)));
    mostDeviation_ = params.ifSet(kMaxDeviation).value_or(widest / 2);
    leastDistance_ = params.ifSet(kMinDistance).value_or(widest / 2);
  }

  // Odd rounds try to split and even ones to merge, so it ends after two with no change.
  Value cluster(int mostIterations) {
    narrator_.started();
    int iteration = 0;
    for (int quietCount = 0; quietCount < 2 && iteration < mostIterations;) {
      const int movedCount = partition_.assign();
      narrator_.assigned(++iteration, movedCount);
      const bool discarded = discardSmall();
      partition_.update();
      narrator_.updated(iteration);
      const int count = partition_.centers().rowCount();
      const bool triesSplit =
          2 * count <= expected_ || (iteration % 2 == 1 && count < 2 * expected_);
      const bool changed =
          iteration < mostIterations && ((triesSplit && splitWide()) || mergeNear());
      quietCount = movedCount > 0 || discarded || changed ? 0 : quietCount + 1;
      if (quietCount < 2 && iteration == mostIterations) run_.note(kStoppedEarly(iteration));
      run_.progress(static_cast<double>(iteration) / mostIterations);
    }
    partition_.assign();
    partition_.dropEmptyClusters();
    return clusteringOf(partition_, data_.features, 0, iteration, run_);
  }

 private:
  Numbers shown(const Matrix& centers) const { return data_.features.inOriginalUnits(centers); }

  static Matrix dropping(const Matrix& centers, int center) {
    return centers.pickRows(without(firstIndexes(centers.rowCount()), {center}));
  }

  // The lightest goes first, as its rows may save the next.
  bool discardSmall() {
    for (bool hasDiscarded = false;; hasDiscarded = true) {
      const Numbers weights = partition_.clusterWeights();
      const auto lightest = static_cast<int>(std::ranges::min_element(weights) - weights.begin());
      if (weights[lightest] >= leastWeight_ || sizeOf(weights) == 1) return hasDiscarded;
      partition_.restartFrom(dropping(partition_.centers(), lightest));
      partition_.assign();
      if (Recorder* recorder = run_.recorder())
        recorder->record(
            kDiscardStep(lightest, weights[lightest], leastWeight_, shown(partition_.centers())));
    }
  }

  bool splitWide() {
    const Numbers weights = partition_.clusterWeights();
    Matrix variances(sizeOf(weights), points_.columnCount());
    Numbers spreads(weights.size());
    double meanSpread = 0;
    const double total = sum(weights);
    for (int row = 0; row < points_.rowCount(); ++row) {
      const int label = partition_.labels()[row];
      const double share = data_.weights[row] / weights[label];
      for (int i = 0; i < points_.columnCount(); ++i)
        variances[label][i] +=
            share * std::pow(points_[row][i] - partition_.centers()[label][i], 2);
      spreads[label] += share * partition_.distanceAt(row, label);
      meanSpread += data_.weights[row] / total * partition_.distanceAt(row, label);
    }

    Matrix centers = partition_.centers();
    const bool areTooFew = 2 * sizeOf(weights) <= expected_;
    for (int cluster = 0; cluster < sizeOf(weights); ++cluster) {
      const int column = winner(variances[cluster]);
      const double deviation = std::sqrt(variances[cluster][column]);
      const bool isLoose = tieKey(spreads[cluster]) > tieKey(meanSpread) &&
                           weights[cluster] > 2 * (leastWeight_ + 1);
      if (tieKey(deviation) <= tieKey(mostDeviation_) || !(isLoose || areTooFew)) continue;
      Indexes kept = firstIndexes(centers.rowCount());
      kept.push_back(cluster);
      centers = centers.pickRows(kept);
      centers[cluster][column] -= deviation / 2;
      centers[centers.rowCount() - 1][column] += deviation / 2;
      if (Recorder* recorder = run_.recorder())
        recorder->record(kSplitStep(cluster, column, deviation, mostDeviation_, spreads[cluster],
                                    meanSpread, areTooFew, shown(centers)));
    }
    return adopt(std::move(centers));
  }

  // The nearest pair first. A union takes no further part in this round.
  bool mergeNear() {
    Matrix centers = partition_.centers();
    Numbers weights = partition_.clusterWeights();
    for (int merge = 0; merge < mostMerges_; ++merge) {
      int first = -1;
      int second = -1;
      double nearest = leastDistance_;
      for (int a = 0; a < sizeOf(weights); ++a) {
        for (int b = a + 1; b < sizeOf(weights) && weights[a] > 0; ++b) {
          const double distance = std::sqrt(squaredDistance(centers[a], centers[b]));
          if (weights[b] > 0 && tieKey(distance) < tieKey(nearest))
            std::tie(first, second, nearest) = std::tuple(a, b, distance);
        }
      }
      if (first < 0) break;
      const Numbers both{std::exchange(weights[first], 0), weights[second]};
      for (int i = 0; i < centers.columnCount(); ++i)
        centers[first][i] = std::lerp(centers[first][i], centers[second][i], both[1] / sum(both));
      centers = dropping(centers, second);
      weights.erase(weights.begin() + second);
      if (Recorder* recorder = run_.recorder())
        recorder->record(kMergeStep(first, second, both, nearest, leastDistance_, shown(centers)));
    }
    return adopt(std::move(centers));
  }

  bool adopt(Matrix centers) {
    const bool isNew = centers.rowCount() != partition_.centers().rowCount();
    if (isNew) partition_.restartFrom(std::move(centers));
    return isNew;
  }

  const Dataset& data_;
  Run& run_;
  Matrix points_;
  Partition partition_;
  Narrator narrator_;
  int expected_;
  double leastWeight_;
  int mostMerges_;
  double mostDeviation_ = 0;
  double leastDistance_ = 0;
};

Value cluster(const Dataset& data, const Params& params, Run& run) {
  return Isodata(data, params, run).cluster(params.integer(kMaxIter));
}

}  // namespace

extern Algorithm isodata() {
  return {.id = "isodata",
          .intake = {.countsWeights = true},
          .parameters = {&kCenterCount, &kExpected, &kMaxDeviation, &kMinDistance, &kInit,
                         &kMinSize, &kMaxMerges, &kMaxIter},
          .steps = {&kCentersStartStep, &kCentersAssignStep, &kDiscardStep, &kCentersUpdateStep,
                    &kSplitStep, &kMergeStep},
          .cluster = cluster};
}

}  // namespace goldpan
