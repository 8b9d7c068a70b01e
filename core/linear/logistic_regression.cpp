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

Value fit(const Dataset& data, const Params& params, Run& run) {
  const ClassScores classes(data);
  Numbers costs = data.weights;
  for (double& cost : costs) cost *= params.real(kCost);
  const PenalisedLoss problem(data.features, std::move(costs), classes.count());
  const auto logLoss = [&](int row, std::span<double> scores) {
    const auto own =
        std::ranges::lower_bound(classes.classes, data.labels[row]) - classes.classes.begin();
    const bool isBinary = classes.count() == 1;
    const double sign = own == 1 ? 1 : -1;
    const double margin = isBinary ? sign * scores[0] : scores[own] - std::ranges::max(scores);
    classes.squash(scores);
    // From the likeliest class's probability, which cannot vanish.
    const double likeliest =
        isBinary ? std::max(scores[0], 1 - scores[0]) : std::ranges::max(scores);
    if (!isBinary || own == 1) scores[isBinary ? 0 : own] -= 1;
    return std::max(0.0, -margin) - std::log(likeliest);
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
