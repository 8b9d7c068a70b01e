// Logistic regression with an L2 penalty; with more than two classes, softmax regression.

#include "core/linear/linear_model.h"
#include "core/linear/penalised_loss.h"
#include "core/model/additive.h"
#include "core/model/algorithm.h"
#include "core/model/iterating.h"

namespace goldpan {
namespace {

const Parameter kCost = costParameter(1);
const Parameter kMaxIter = maxIterParameter(1000);
const Parameter kTol = tolParameter(1e-6);

const StepEvent<int, double, double, Value> kStep{"logistic.descend",
                                                  {"iteration", "objective", "slope", "state"}};

// A row's loss is its class's lag behind the likeliest, less the logarithm of that one's
// probability, which cannot vanish. `places` are among the classes that have rows.
void binaryLosses(std::span<const std::int32_t> places, std::span<double> scores,
                  std::span<double> losses) {
  for (int i = 0; i < sizeOf(losses); i += 2) {
    const int next = std::min(i + 1, sizeOf(losses) - 1);
    const Pair signs{2.0 * places[i] - 1, 2.0 * places[next] - 1};
    const Pair margins = signs * Pair{scores[i], scores[next]};
    const Pair odds = exponential(lesser(margins, -margins));
    const Pair own = greater(Pair{}, -margins) + logarithmOfOnePlus(odds);
    const Pair slopes = -signs * (margins > 0 ? odds : both(1)) / (1 + odds);
    losses[i] = own[0];
    losses[next] = own[1];
    scores[i] = slopes[0];
    scores[next] = slopes[1];
  }
}

void softmaxLosses(std::span<const std::int32_t> places, std::span<double> scores,
                   std::span<double> losses) {
  const int width = sizeOf(scores) / sizeOf(losses);
  std::vector<Pair> odds(width);
  for (int i = 0; i < sizeOf(losses); i += 2) {
    const std::array rows{i, std::min(i + 1, sizeOf(losses) - 1)};
    Pair highest = both(-kInfinity);
    for (int label = 0; label < width; ++label) {
      odds[label] = Pair{scores[rows[0] * width + label], scores[rows[1] * width + label]};
      highest = greater(highest, odds[label]);
    }
    const Pair lags = highest - Pair{odds[places[rows[0]]][0], odds[places[rows[1]]][1]};
    Pair total{};
    for (Pair& each : odds) total += each = exponential(each - highest);
    for (const int lane : {0, 1}) {
      const std::span<double> own = scores.subspan(rows[lane] * width, width);
      const double scale = 1 / total[lane];
      for (int label = 0; label < width; ++label) own[label] = odds[label][lane] * scale;
      own[places[rows[lane]]] -= 1;
      losses[rows[lane]] = lags[lane] + std::log(total[lane]);
    }
  }
}

Value fit(const Dataset& data, const Params& params, Run& run) {
  const ClassScores classes(data);
  Numbers costs = data.weights;
  for (double& cost : costs) cost *= params.real(kCost);
  const PenalisedLoss problem(data.features, std::move(costs), classes.count());
  Indexes places(data.rowCount());
  for (int row = 0; row < data.rowCount(); ++row)
    places[row] = static_cast<int>(std::ranges::lower_bound(classes.classes, data.labels[row]) -
                                   classes.classes.begin());
  const auto logLoss = [&](int first, std::span<double> scores, std::span<double> losses) {
    (classes.count() == 1 ? binaryLosses : softmaxLosses)(std::span(places).subspan(first), scores,
                                                          losses);
  };

  Lbfgs search(problem.over(logLoss), problem.origin());
  const int most = params.integer(kMaxIter);
  for (int iteration = 0;; ++iteration) {
    if (Recorder* recorder = run.recorder()) {
      recorder->record(kStep(iteration, search.value(), search.slope(),
                             linearState(problem.weightsAt(search.point()))));
    }
    if (search.slope() <= params.real(kTol) || sizeOf(classes.classes) == 1) break;
    if (iteration == most) run.note(kStoppedEarly(most));
    if (iteration == most || !search.step()) break;
    run.progress(iteration / (iteration + 30.0));
  }
  return saveLinearModel(problem.weightsAt(search.point()), data);
}

}  // namespace

extern Algorithm logisticRegression() {
  return {.id = "logistic-regression",
          .parameters = {&kCost, &kMaxIter, &kTol},
          .steps = {&kStep, &kTermsStep},
          .classify = {.fit = fit, .load = loadLinearModel}};
}

}  // namespace goldpan
