// k-means (Lloyd 1957; MacQueen 1967).

#include "core/base/ties.h"
#include "core/cluster/clustering.h"
#include "core/cluster/kmeans/lloyd.h"
#include "core/cluster/kmeans/seeding.h"
#include "core/data/summary.h"
#include "core/model/algorithm.h"
#include "core/model/iterating.h"

namespace goldpan {
namespace {

enum class Init : std::uint8_t { kPlusPlus, kRandom };

const WhileSetTo kStartIsDrawn{.parameter = "init", .values = {"k-means++", "random"}};

const Parameter kClusterCount{.name = "nClusters",
                              .byDefault = 3,
                              .legal = {1, 10'000},
                              .slider = {1, 12},
                              .appliesWhen = kStartIsDrawn};
const Parameter kInit{.name = "init",
                      .kind = ParameterKind::kChoice,
                      .byDefault = "k-means++",
                      .choices = {"k-means++", "random"},
                      .takesPoints = true};
const Parameter kStartCount{.name = "nInit",
                            .byDefault = 10,
                            .legal = {1, 1000},
                            .slider = {1, 20},
                            .appliesWhen = kStartIsDrawn};
const Parameter kMaxIterations{.name = "maxIter",
                               .byDefault = 300,
                               .legal = {.least = 1},
                               .slider = {1, 300},
                               .isAdvanced = true};
const Parameter kTolerance{.name = "tol",
                           .kind = ParameterKind::kReal,
                           .byDefault = 0,
                           .slider = {0, 0.01},
                           .isAdvanced = true};

// As in scikit-learn, the tolerance is relative to the mean of the columns' variances.
StoppingRule stoppingRule(const Dataset& data, const Params& params) {
  double variances = 0;
  if (params.real(kTolerance) > 0) {
    for (const Column& column : data.features.columns) {
      variances += std::pow(summarize(column, data.weights).deviation, 2);
    }
  }
  return {.maxIterations = params.integer(kMaxIterations),
          .leastMove = params.real(kTolerance) * variances / data.features.columnCount()};
}

Matrix chooseStart(const Matrix& points, const Dataset& data, const Params& params, Run& run) {
  if (const Numbers* given = params.points(kInit)) return {*given, points.columnCount()};
  const auto seed = params.choice<Init>(kInit) == Init::kRandom ? randomCenters : spreadOutCenters;
  return seed(points, data.weights, params.integer(kClusterCount), run.random());
}

struct Attempt {
  Matrix start;
  Matrix centers;
  Indexes labels;
  double squaredError = kInfinity;
  LloydOutcome outcome;
};

Value cluster(const Dataset& data, const Params& params, Run& run) {
  const Matrix points = data.features.toMatrix();
  const StoppingRule rule = stoppingRule(data, params);
  const bool isStartGiven = params.points(kInit) != nullptr;
  const int startCount = isStartGiven ? 1 : params.integer(kStartCount);

  Attempt best;
  for (int attempt = 0; attempt < startCount; ++attempt) {
    const Matrix start = chooseStart(points, data, params, run);
    Partition partition(points, data.weights, start);
    const LloydOutcome outcome =
        runLloyd(partition, data.features, rule, nullptr, [&](int iteration) {
          run.progress((attempt + iteration / (iteration + 20.0)) / startCount);
        });
    const double error = partition.squaredError();
    if (tieKey(error) < tieKey(best.squaredError)) {
      best = {start, partition.centers(), partition.labels(), error, outcome};
    }
  }
  // Only now is it known which start to show.
  if (Recorder* recorder = run.recorder()) {
    Partition replay(points, data.weights, best.start);
    runLloyd(replay, data.features, rule, recorder, [](int /*iteration*/) {});
  }

  if (!best.outcome.hasConverged) run.note(kStoppedEarly(best.outcome.iterations));
  const int asked = isStartGiven ? best.start.rowCount() : params.integer(kClusterCount);
  return clusteringOf(best.labels, best.centers.rowCount(), asked, run)
      .with("centers", data.features.inOriginalUnits(best.centers))
      .with("squaredError", best.squaredError)
      .with("iterations", best.outcome.iterations);
}

}  // namespace

extern Algorithm kMeans() {
  return {.id = "k-means",
          .parameters = {&kClusterCount, &kInit, &kStartCount, &kMaxIterations, &kTolerance},
          .steps = {&kKMeansStartStep, &kKMeansAssignStep, &kKMeansReseedStep, &kKMeansUpdateStep},
          .cluster = cluster};
}

}  // namespace goldpan
