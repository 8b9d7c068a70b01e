// Mini-batch k-means (Sculley 2010).

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/ties.h"
#include "core/cluster/kmeans/lloyd.h"
#include "core/cluster/kmeans/partition.h"
#include "core/model/algorithm.h"
#include "core/model/iterating.h"

namespace goldpan {
namespace {

const Parameter kBatchSize{.name = "batchSize",
                           .byDefault = "auto",
                           .legal = {1, 1'000'000},
                           .slider = {1, 200},
                           .choices = {"auto"}};
const Parameter kMaxIter = maxIterParameter(100);
const Parameter kPatience{.name = "maxNoImprovement",
                          .byDefault = 10,
                          .legal = {.least = 1},
                          .slider = {1, 50},
                          .isAdvanced = true};

// `drawn` is how many of the batch's rows each centre got, and `counts` how many it has had in all.
const StepEvent<int, Indexes, Indexes, Numbers, Numbers, Numbers, double> kBatchStep{
    "mini-batch.learn", {"batch", "rows", "rowLabels", "centers", "drawn", "counts", "meanError"}};

constexpr int kMostBatchesShown = 300;

class Learner {
 public:
  Learner(const Matrix& points, const Dataset& data, Matrix centers, Run& run)
      : points_(points),
        table_(data.features),
        run_(run),
        totals_(data.weights.size()),
        centers_(std::move(centers)),
        counts_(centers_.rowCount()) {
    std::partial_sum(data.weights.begin(), data.weights.end(), totals_.begin());
  }

  const Matrix& centers() const { return centers_; }

  // Each centre stays the mean of all the rows that it was ever given. Returns the batch's mean
  // squared error, from before the move.
  double learn(int batch, int size) {
    Indexes rows(size);
    for (std::int32_t& row : rows) row = run_.random().weighted(totals_);
    const Matrix drawn = points_.pickRows(rows);
    const Numbers ones(size, 1);
    Partition partition(drawn, ones, centers_);
    partition.assign();
    const double error = partition.totalError() / size;
    for (int i = 0; i < size; ++i) {
      const std::span<double> center = centers_[partition.labels()[i]];
      const double rate = 1 / ++counts_[partition.labels()[i]];
      for (int column = 0; column < sizeOf(center); ++column)
        center[column] += rate * (drawn[i][column] - center[column]);
    }
    if (Recorder* recorder = batch <= kMostBatchesShown ? run_.recorder() : nullptr) {
      recorder->record(kBatchStep(batch, rows, partition.labels(), table_.inOriginalUnits(centers_),
                                  partition.clusterWeights(), counts_, error));
    }
    return error;
  }

 private:
  const Matrix& points_;
  const Table& table_;
  Run& run_;
  Numbers totals_;
  Matrix centers_;
  Numbers counts_;
};

Value cluster(const Dataset& data, const Params& params, Run& run) {
  const Matrix points = data.features.toMatrix();
  Partition partition(points, data.weights, chooseStart(points, data, params, run.random()));
  Narrator narrator(partition, data.features, run.recorder());
  narrator.started();

  const auto size = static_cast<int>(
      params.ifSet(kBatchSize).value_or(std::clamp(data.rowCount() / 5, 10, 1024)));
  const double mostBatches = std::ceil(params.real(kMaxIter) * data.rowCount() / size);
  // One batch's error is noisy, so progress is judged by a running mean over about half a pass.
  const double smoothing = std::min(0.5, 2.0 * size / data.rowCount());
  Learner learner(points, data, partition.centers(), run);
  double smoothed = 0;
  double least = kInfinity;
  int batch = 0;
  for (int idleCount = 0; idleCount < params.integer(kPatience) && batch < mostBatches;) {
    const double error = learner.learn(++batch, size);
    smoothed = batch == 1 ? error : std::lerp(smoothed, error, smoothing);
    idleCount = tieKey(smoothed) < least ? 0 : idleCount + 1;
    least = std::min(least, tieKey(smoothed));
    run.progress(batch / mostBatches);
  }

  partition.restartFrom(learner.centers());
  narrator.assigned(0, partition.assign());
  partition.dropEmptyClusters();
  return clusteringOf(partition, data.features, askedCenterCount(data, params), batch, run);
}

}  // namespace

extern Algorithm miniBatchKMeans() {
  return {.id = "mini-batch-k-means",
          .parameters = {&kCenterCount, &kInit, &kBatchSize, &kMaxIter, &kPatience},
          .steps = {&kCentersStartStep, &kBatchStep, &kCentersAssignStep},
          .cluster = cluster};
}

}  // namespace goldpan
