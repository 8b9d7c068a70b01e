// A mixture of normal distributions, fitted by EM (Dempster, Laird and Rubin 1977).

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "core/base/ties.h"
#include "core/cluster/clustering.h"
#include "core/cluster/kmeans/lloyd.h"
#include "core/cluster/kmeans/partition.h"
#include "core/cluster/kmeans/seeding.h"
#include "core/cluster/soft/mixture.h"
#include "core/cluster/soft/row_batches.h"
#include "core/model/algorithm.h"
#include "core/model/iterating.h"

namespace goldpan {
namespace {

const Parameter kComponentCount{.name = "nComponents",
                                .byDefault = 3,
                                .legal = {1, 1000},
                                .slider = {1, 12},
                                .appliesWhen = {"init", {"k-means", "random"}}};
const Parameter kCovarianceType{.name = "covarianceType",
                                .kind = ParameterKind::kChoice,
                                .byDefault = "full",
                                .choices = {"full", "tied", "diag", "spherical"}};
const Parameter kStart{.name = "init",
                       .kind = ParameterKind::kChoice,
                       .byDefault = "k-means",
                       .choices = {"k-means", "random"},
                       .takesPoints = true};
const Parameter kInitialVariance{.name = "initialVariance",
                                 .kind = ParameterKind::kReal,
                                 .legal = {1e-100, kLargestNumber},
                                 .slider = {0.01, 5},
                                 .isAdvanced = true};
const Parameter kMaxIter = maxIterParameter(300);
const Parameter kTolerance = tolParameter(1e-7);

const StepEvent<Numbers, Numbers, Numbers> kStartStep{"mixture.start",
                                                      {"centers", "covariances", "weights"}};
// `memberships` is rows by components, and is left out of large tables.
const StepEvent<int, Numbers, double> kExpectStep{"mixture.expect",
                                                  {"iteration", "memberships", "logLikelihood"}};
const StepEvent<int, Numbers, Numbers, Numbers> kMaximizeStep{
    "mixture.maximize", {"iteration", "centers", "covariances", "weights"}};
const NoteEvent<> kSingular{"covariance-floored", {}};

constexpr int kMeansStartCount = 5;

Matrix startingMeans(const Matrix& points, const Dataset& data, const Params& params,
                     Random& random) {
  if (const Numbers* given = params.points(kStart)) return {*given, points.columnCount()};
  const int count = params.integer(kComponentCount);
  if (params[kStart] == "random") return randomCenters(points, data.weights, count, random);
  Matrix best;
  double leastError = kInfinity;
  for (int attempt = 0; attempt < kMeansStartCount; ++attempt) {
    Partition partition(points, data.weights,
                        spreadOutCenters(points, data.weights, count, random));
    runLloyd(partition, {partition, data.features, nullptr}, {.maxIterations = 30},
             [](int /*iteration*/) {});
    const double error = tieKey(partition.totalError());
    if (error < leastError) best = partition.centers();
    leastError = std::min(leastError, error);
  }
  return best;
}

// From k-means, each component starts as its cluster. Otherwise they start alike and round.
Mixture start(const Dataset& data, const Params& params, Random& random) {
  const Matrix points = data.features.toMatrix();
  Partition partition(points, data.weights, startingMeans(points, data, params, random));
  const double usual =
      sum(variancesOf(data)) / points.columnCount() / partition.centers().rowCount();
  const std::optional<double> given = params.ifSet(kInitialVariance);
  Mixture mixture(data, params.choice<CovarianceType>(kCovarianceType), partition.centers(),
                  given.value_or(usual > 1e-250 ? usual : 1));
  if (params[kStart] == "k-means" && !given) {
    partition.assign();
    mixture.maximize(mixture.sumsFor(partition.labels()));
  }
  return mixture;
}

Value cluster(const Dataset& data, const Params& params, Run& run) {
  Mixture mixture = start(data, params, run.random());
  const int count = mixture.means().rowCount();
  const auto means = [&] { return data.features.inOriginalUnits(mixture.means()); };
  if (Recorder* recorder = run.recorder())
    recorder->record(kStartStep(means(), mixture.covariancesInOriginalUnits(), mixture.shares()));

  const double total = sum(data.weights);
  int iteration = 0;
  bool hasConverged = false;
  for (double before = -kInfinity; !hasConverged && iteration < params.integer(kMaxIter);) {
    const Mixture::Sweep sweep = mixture.expect(
        run.recorder() != nullptr && 1.0 * data.rowCount() * count <= kMostMembershipsShown);
    mixture.maximize(sweep);
    ++iteration;
    if (Recorder* recorder = run.recorder()) {
      recorder->record(kExpectStep(iteration, sweep.memberships.cells(), sweep.logLikelihood));
      recorder->record(kMaximizeStep(iteration, means(), mixture.covariancesInOriginalUnits(),
                                     mixture.shares()));
    }
    hasConverged = std::abs(sweep.logLikelihood - std::exchange(before, sweep.logLikelihood)) <=
                   params.real(kTolerance) * total;
    run.progress(iteration / (iteration + 30.0));
  }
  if (!hasConverged) run.note(kStoppedEarly(iteration));
  if (mixture.isSingular()) run.note(kSingular());

  Mixture::Sweep last = mixture.expect(true);
  return clusteringOf(winners(last.memberships), count,
                      params.points(kStart) != nullptr ? count : params.integer(kComponentCount),
                      run)
      .with("centers", means())
      .with("covariances", mixture.covariancesInOriginalUnits())
      .with("weights", mixture.shares())
      .with("memberships", std::move(last.memberships).release())
      .with("logLikelihood", last.logLikelihood)
      .with("aic", 2 * mixture.parameterCount() - 2 * last.logLikelihood)
      .with("bic", std::log(total) * mixture.parameterCount() - 2 * last.logLikelihood)
      .with("iterations", iteration);
}

}  // namespace

extern Algorithm gaussianMixture() {
  return {.id = "gaussian-mixture",
          .intake = {.countsWeights = true},
          .parameters = {&kComponentCount, &kCovarianceType, &kStart, &kInitialVariance, &kMaxIter,
                         &kTolerance},
          .steps = {&kStartStep, &kExpectStep, &kMaximizeStep},
          .cluster = cluster};
}

}  // namespace goldpan
