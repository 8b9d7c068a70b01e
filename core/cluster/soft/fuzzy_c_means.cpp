// Fuzzy c-means (Dunn 1973; Bezdek 1981).

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/base/limits.h"
#include "core/cluster/clustering.h"
#include "core/cluster/kmeans/narrator.h"
#include "core/cluster/kmeans/starts.h"
#include "core/cluster/soft/row_batches.h"
#include "core/model/algorithm.h"
#include "core/model/iterating.h"

namespace goldpan {
namespace {

const Parameter kFuzziness{.name = "m",
                           .kind = ParameterKind::kReal,
                           .byDefault = 2,
                           .legal = {1.000001, 100},
                           .slider = {1.05, 5}};
const Parameter kMaxIter = maxIterParameter(300);
const Parameter kTolerance = centerToleranceParameter(1e-10);

// `memberships` and `distances` are rows by centres, and are left out of large tables.
const StepEvent<int, Numbers, Numbers, Numbers, double> kShareStep{
    "fuzzy.share", {"iteration", "centers", "memberships", "distances", "objective"}};
const StepEvent<int, Numbers, Numbers> kUpdateStep{"fuzzy.update",
                                                   {"iteration", "centers", "weights"}};

// One pass over the rows, from some centres.
struct Sweep {
  Matrix memberships;
  Matrix distances;
  double objective = 0;
  // For each centre: Σ uᵐ, and Σ uᵐ (x - centre).
  Numbers weights;
  Matrix pulls;
};

void raise(std::span<double> values, double power) {
  if (power == 2) return changeInPairs(values, [](Pair value) { return value * value; });
  if (power == 1) return;
  for (double& value : values) value = std::pow(value, power);
}

// u ∝ (1 / d²)^(1 / (m - 1)). Taking the nearest centre's d² over each keeps that at most 1, and
// gives a row that is on a centre wholly to it.
void share(const RowBatch& batch, Matrix& squares, Matrix& shares, double m) {
  Numbers nearest(RowBatch::kSize, kInfinity);
  Numbers totals(RowBatch::kSize);
  for (int center = 0; center < squares.rowCount(); ++center)
    combineInPairs(batch.cut(nearest), squares[center], lesser);
  for (int center = 0; center < squares.rowCount(); ++center) {
    const std::span<double> own = batch.cut(shares[center]);
    std::ranges::copy(batch.cut(nearest), own.begin());
    combineInPairs(own, squares[center], [](Pair least, Pair square) {
      return square > least ? least / square : both(1);
    });
    raise(own, 1 / (m - 1));
    addMultiple(batch.cut(totals), 1, own);
  }
  changeInPairs(batch.cut(totals), [](Pair total) { return 1 / total; });
  for (int center = 0; center < squares.rowCount(); ++center)
    combineInPairs(batch.cut(shares[center]), totals, std::multiplies());
}

Sweep sweep(const Dataset& data, const Matrix& centers, double m, bool keepsMemberships) {
  const int count = centers.rowCount();
  Sweep sweep{.memberships = Matrix(keepsMemberships ? data.rowCount() : 0, count),
              .distances = Matrix(data.rowCount() <= kMostRowsByHand ? data.rowCount() : 0, count),
              .weights = Numbers(count),
              .pulls = Matrix(count, centers.columnCount())};
  Matrix squares(count, RowBatch::kSize);
  Matrix shares = squares;
  for (RowBatch batch(data); batch.next();) {
    std::ranges::fill(squares.all(), 0);
    for (int center = 0; center < count; ++center) {
      batch.measureFrom(centers[center]);
      for (int i = 0; i < centers.columnCount(); ++i)
        combineInPairs(batch.cut(squares[center]), batch.gaps(i),
                       [](Pair total, Pair gap) { return total + gap * gap; });
    }
    share(batch, squares, shares, m);
    batch.copyOut(shares, sweep.memberships);
    batch.copyOut(squares, sweep.distances);
    for (int center = 0; center < count; ++center) {
      const std::span<double> says = batch.cut(shares[center]);
      raise(says, m);
      sweep.weights[center] += dot(says, batch.weights());
      combineInPairs(says, batch.weights(), std::multiplies());
      sweep.objective += dot(says, squares[center]);
      batch.measureFrom(centers[center]);
      for (int i = 0; i < centers.columnCount(); ++i)
        sweep.pulls[center][i] += dot(says, batch.gaps(i));
    }
  }
  changeInPairs(sweep.distances.all(), squareRoot);
  return sweep;
}

// Returns the sum of the squared moves.
double moveCenters(Matrix& centers, const Sweep& sweep) {
  double squaredMoves = 0;
  for (int center = 0; center < centers.rowCount(); ++center) {
    for (int i = 0; i < centers.columnCount() && sweep.weights[center] > 0; ++i) {
      const double move = sweep.pulls[center][i] / sweep.weights[center];
      centers[center][i] += move;
      squaredMoves += move * move;
    }
  }
  return squaredMoves;
}

Value cluster(const Dataset& data, const Params& params, Run& run) {
  kCellLimit.check(1.0 * data.rowCount() * askedCenterCount(data, params));
  Matrix centers = chooseStart(data.features.toMatrix(), data, params, run.random());
  const auto shown = [&] { return data.features.inOriginalUnits(centers); };
  const StoppingRule rule = StoppingRule::from(data, params);
  const double m = params.real(kFuzziness);
  if (Recorder* recorder = run.recorder()) recorder->record(kCentersStartStep(shown()));

  int iteration = 0;
  bool hasConverged = false;
  while (!hasConverged && iteration < rule.maxIterations) {
    const bool isShown = run.recorder() != nullptr &&
                         1.0 * data.rowCount() * centers.rowCount() <= kMostMembershipsShown;
    const Sweep pass = sweep(data, centers, m, isShown);
    ++iteration;
    if (Recorder* recorder = run.recorder())
      recorder->record(kShareStep(iteration, shown(), pass.memberships.cells(),
                                  pass.distances.cells(), pass.objective));
    hasConverged = moveCenters(centers, pass) <= rule.leastMove;
    if (Recorder* recorder = run.recorder())
      recorder->record(kUpdateStep(iteration, shown(), pass.weights));
    run.progress(iteration / (iteration + 30.0));
  }
  if (!hasConverged) run.note(kStoppedEarly(iteration));

  Sweep last = sweep(data, centers, m, true);
  double crispness = 0;
  for (int row = 0; row < data.rowCount(); ++row)
    crispness += data.weights[row] * dot(last.memberships[row], last.memberships[row]);
  return clusteringOf(winners(last.memberships), centers.rowCount(), askedCenterCount(data, params),
                      run)
      .with("centers", shown())
      .with("memberships", std::move(last.memberships).release())
      .with("objective", last.objective)
      .with("partitionCoefficient", crispness / sum(data.weights))
      .with("iterations", iteration);
}

}  // namespace

extern Algorithm fuzzyCMeans() {
  return {.id = "fuzzy-c-means",
          .parameters = {&kCenterCount, &kFuzziness, &kInit, &kMaxIter, &kTolerance},
          .steps = {&kCentersStartStep, &kShareStep, &kUpdateStep},
          .cluster = cluster};
}

}  // namespace goldpan
