#include "core/cluster/kmeans/lloyd.h"

#include <functional>

#include "core/base/ties.h"
#include "core/cluster/clustering.h"
#include "core/model/iterating.h"

namespace goldpan {

LloydOutcome runLloyd(Grouping& grouping, Narrator narrator, StoppingRule rule,
                      const std::function<void(int)>& onIteration) {
  narrator.started();
  narrator.assigned(1, grouping.assign());
  LloydOutcome outcome;
  while (!outcome.hasConverged && outcome.iterations < rule.maxIterations) {
    while (const auto reseeding = grouping.reseedEmptyCluster()) narrator.reseeded(*reseeding);
    const double squaredMoves = grouping.update();
    narrator.updated(++outcome.iterations);
    const int movedCount = grouping.assign();
    narrator.assigned(outcome.iterations + 1, movedCount);
    outcome.hasConverged = movedCount == 0 || squaredMoves < rule.leastMove;
    onIteration(outcome.iterations);
  }
  grouping.dropEmptyClusters();
  return outcome;
}

Value bestOfLloydRuns(Grouping& grouping, const Dataset& data, const Params& params, Run& run) {
  const StoppingRule rule = StoppingRule::from(data, params);
  const int startCount = startCountOf(params);
  const auto runFrom = [&](const Matrix& start, int attempt, Recorder* recorder) {
    grouping.restartFrom(start);
    return runLloyd(grouping, {grouping, data.features, recorder}, rule, [&](int iteration) {
      run.progress((attempt + iteration / (iteration + 20.0)) / startCount);
    });
  };

  Matrix bestStart;
  Matrix bestCenters;
  LloydOutcome outcome;
  double leastError = kInfinity;
  for (int attempt = 0; attempt < startCount; ++attempt) {
    Matrix start = chooseStart(grouping.points(), data, params, run.random());
    const LloydOutcome own = runFrom(start, attempt, startCount == 1 ? run.recorder() : nullptr);
    const double error = startCount == 1 ? 0 : tieKey(grouping.totalError());
    if (error >= leastError) continue;
    leastError = error;
    bestStart = std::move(start);
    bestCenters = grouping.centers();
    outcome = own;
  }
  if (startCount > 1) {
    // Only now is it known which start to show.
    if (Recorder* recorder = run.recorder()) runFrom(bestStart, 0, recorder);
    grouping.restartFrom(bestCenters);
    grouping.assign();
  }
  if (!outcome.hasConverged) run.note(kStoppedEarly(outcome.iterations));
  return clusteringOf(grouping, data.features, askedCenterCount(data, params), outcome.iterations,
                      run);
}

Value clusteringOf(const Grouping& grouping, const Table& table, int askedCount, int iterations,
                   Run& run) {
  return clusteringOf(grouping.labels(), grouping.centers().rowCount(), askedCount, run)
      .with("centers", table.inOriginalUnits(grouping.centers()))
      .with("squaredError", grouping.totalError())
      .with("iterations", iterations);
}

}  // namespace goldpan
