// Linear support vector machines in the primal (Chapelle 2007). The hinge's corner is rounded off,
// ever more tightly, so that L-BFGS can minimise it in passes over the rows.

#include "core/linear/penalised_loss.h"
#include "core/model/algorithm.h"
#include "core/model/iterating.h"
#include "core/svm/parameters.h"
#include "core/svm/steps.h"
#include "core/svm/svm_predictor.h"

namespace goldpan {
namespace {

const Parameter kClassLoss{.name = "loss",
                           .kind = ParameterKind::kChoice,
                           .byDefault = "hinge",
                           .choices = {"hinge", "squared_hinge"},
                           .onlyFor = Task::kClassify};
const Parameter kTargetLoss{.name = "loss",
                            .kind = ParameterKind::kChoice,
                            .byDefault = "epsilon_insensitive",
                            .choices = {"epsilon_insensitive", "squared_epsilon_insensitive"},
                            .onlyFor = Task::kRegress};
const Parameter kMaxIter = maxIterParameter(2000);

// In scores that are the target's spread to a unit, from its first value.
class Trainer {
 public:
  Trainer(const Dataset& data, const Params& params, Machine plan, int target)
      : data_(data),
        machine_(std::move(plan)),
        spread_(spreadOf(data, target)),
        isSquared_(params[kClassLoss].text().starts_with("squared")) {
    machine_.caps = rowCostsOf(data, params);
    for (double& cap : machine_.caps) cap *= costOf(params, spread_);
    if (data.isRegression()) {
      machine_.bias = data.targets[0][target];
      machine_.epsilon = epsilonOf(params, spread_);
    }
    for (int row = 0; row < data.rowCount(); ++row) {
      if (data.isRegression()) {
        aims_.push_back((data.targets[row][target] - machine_.bias) / spread_);
      } else {
        aims_.push_back(data.labels[row] == machine_.positive ? 1 : -1);
      }
    }
  }

  // Returns whether it settled.
  bool train(double tolerance, int mostIterations, const std::function<void(double)>& onProgress) {
    Numbers costs = machine_.caps;
    for (double& cost : costs) cost /= isSquared_ ? 1 : spread_;
    const PenalisedLoss problem(data_.features, std::move(costs), 1);
    Numbers point = problem.origin();
    const int stageCount =
        isSquared_
            ? 1
            : 1 + static_cast<int>(std::ceil(-std::log10(std::clamp(tolerance, 1e-6, 1.0)) - 1e-9));
    for (int stage = 0; stage < stageCount; ++stage) {
      rounding_ = std::pow(0.1, stage);
      Lbfgs search(
          problem.over([this](int first, std::span<double> scores, std::span<double> losses) {
            for (int i = 0; i < sizeOf(losses); ++i) losses[i] = lossOf(first + i, scores[i]);
          }),
          point);
      while (iterations_ < mostIterations &&
             search.slope() > 1e-3 * tolerance * std::min(1.0, search.value()) && search.step())
        ++iterations_;
      point = search.point();
      objective_ = search.value() * problem.totalCost() * spread_ * spread_;
      onProgress((stage + 1.0) / stageCount);
    }
    settle(problem, point);
    return iterations_ < mostIterations;
  }

  const Machine& machine() const { return machine_; }
  Value solvedStep(int index) const {
    return kSolvedStep(index, iterations_, objective_, stateWith(machine_.save(data_)));
  }

 private:
  // Replaces the score by the loss's slope.
  double lossOf(int row, double& score) const {
    const double miss = aims_[row] - score;
    const double side = data_.isRegression() ? std::copysign(1.0, miss) : aims_[row];
    const double slack = greater(both(side * miss - machine_.epsilon / spread_), Pair{})[0];
    const double pull = isSquared_ ? 2 * slack : lesser(both(slack / rounding_), both(1))[0];
    score = -side * pull;
    return isSquared_ ? slack * slack : pull * (slack - pull * rounding_ / 2);
  }

  // A row's multiplier is its cost times how hard it pulls.
  void settle(const PenalisedLoss& problem, const Numbers& point) {
    for (int row = 0; row < data_.rowCount(); ++row) {
      double score = 0;
      problem.scoresAt(point, row, {&score, 1});
      machine_.decisions.push_back(machine_.bias + spread_ * score);
      lossOf(row, score);
      machine_.betas.push_back(-score * machine_.caps[row] * (isSquared_ ? spread_ : 1));
    }
    machine_.weights = problem.weightsAt(point).release();
    for (double& weight : machine_.weights) weight *= spread_;
    machine_.bias += machine_.weights.back();
    machine_.weights.pop_back();
    if (!data_.isRegression()) machine_.fitSteepness(data_);
  }

  const Dataset& data_;
  Machine machine_;
  double spread_;
  bool isSquared_;
  Numbers aims_;
  double rounding_ = 1;
  int iterations_ = 0;
  double objective_ = 0;
};

Value fit(const Dataset& data, const Params& params, Run& run) {
  std::vector<Machine> machines = planMachines(data, /*pairsClasses=*/false);
  // A table that can be worked by hand gets the digits that its book prints.
  const double tolerance = params.real(kSvmTol) * (data.rowCount() <= 30 ? 1e-3 : 1);
  bool haveSettled = true;
  for (int index = 0; index < sizeOf(machines); ++index) {
    Trainer trainer(data, params, std::move(machines[index]), index);
    const auto onProgress = [&](double fraction) {
      run.progress((index + fraction) / sizeOf(machines));
    };
    haveSettled = trainer.train(tolerance, params.integer(kMaxIter), onProgress) && haveSettled;
    machines[index] = trainer.machine();
    if (Recorder* recorder = run.recorder()) recorder->record(trainer.solvedStep(index));
  }
  if (!haveSettled) run.note(kStoppedEarly(params.integer(kMaxIter)));
  return saveSvm(machines, {.kind = Kernel::Kind::kLinear}, data);
}

}  // namespace

extern Algorithm linearSvm() {
  return {.id = "linear-svm",
          .parameters = {&kClassCost, &kTargetCost, &kEpsilon, &kClassLoss, &kTargetLoss,
                         &kClassWeight, &kSvmTol, &kMaxIter},
          .steps = {&kSolvedStep, &kDecideStep},
          .classify = {.fit = fit, .load = loadSvm},
          .regress = {.fit = fit, .load = loadSvm}};
}

}  // namespace goldpan
