#include "core/svm/kernel_training.h"

#include "core/base/algebra.h"
#include "core/svm/steps.h"

namespace goldpan {

// `rows`, `betas` (afterwards) and `caps` are of the rising variable and the falling one.
const StepEvent<int, int, Indexes, Numbers, Numbers, double, double, double, double, Value>
    kUpdateStep{"svm.update",
                {"machine", "iteration", "rows", "betas", "caps", "slopeGap", "curvature", "amount",
                 "objective", "state"}};

namespace {

// So many of each machine's first updates are steps, and they have pictures up to so many rows.
constexpr int kUpdatesShown = 200;
constexpr int kMostRowsPictured = 2000;

double objectiveOf(Formulation& formulation) {
  const DualProblem& problem = formulation.problem();
  return (dot(problem.betas, formulation.targets()) + dot(problem.betas, problem.slopes)) / 2;
}

}  // namespace

KernelTrainer::KernelTrainer(const Dataset& data, const Kernel& kernel, int machineCount, Run& run)
    : data_(data),
      kernel_(kernel),
      machineCount_(machineCount),
      run_(run),
      points_(data.features.toMatrix()) {
  if (kernel.kind == Kernel::Kind::kLinear) means_ = centerColumns(points_, data.weights);
}

Machine KernelTrainer::train(Formulation& formulation, SmoSettings settings) {
  int iteration = 0;
  settings.watchedCount = kUpdatesShown;
  if (run_.recorder() != nullptr)
    settings.onUpdate = [&](const PairUpdate& update) { record(formulation, update, ++iteration); };
  settings.onProgress = [this](double fraction) {
    run_.progress((index_ + fraction) / machineCount_);
  };
  const SmoOutcome outcome = solveDual(formulation.problem(), points_, kernel_, settings);
  mostIterations_ = std::max(mostIterations_, outcome.iterations);
  haveConverged_ = haveConverged_ && outcome.hasConverged;

  Machine machine = finish(formulation.machineAt(outcome.levels, true));
  if (!data_.isRegression()) machine.fitSteepness(data_);
  if (Recorder* recorder = run_.recorder()) {
    recorder->record(kSolvedStep(index_, outcome.iterations, objectiveOf(formulation),
                                 stateWith(machine.save(data_))));
  }
  run_.progress(static_cast<double>(++index_) / machineCount_);
  return machine;
}

// w = Σ βᵢ xᵢ
Machine KernelTrainer::finish(Machine machine) const {
  if (means_.empty()) return machine;
  machine.weights.resize(means_.size());
  for (int i = 0; i < sizeOf(machine.places); ++i)
    addMultiple(machine.weights, machine.betas[i], points_[machine.places[i]]);
  machine.bias -= dot(machine.weights, means_);
  return machine;
}

void KernelTrainer::record(Formulation& formulation, const PairUpdate& update, int iteration) {
  Recorder* recorder = run_.recorder();
  if (recorder == nullptr) return;
  const DualProblem& problem = formulation.problem();
  const Indexes pair{update.rising, update.falling};
  Numbers caps = pick(problem.highs, pair);
  addMultiple(caps, -1, pick(problem.lows, pair));
  Value state;
  if (problem.size() <= kMostRowsPictured)
    state = stateWith(finish(formulation.machineAt(update.levels, true)).save(data_));
  recorder->record(kUpdateStep(index_, iteration, pick(data_.rowIds, pick(problem.points, pair)),
                               pick(problem.betas, pair), caps, update.slopeGap, update.curvature,
                               update.amount, objectiveOf(formulation), state));
}

}  // namespace goldpan
