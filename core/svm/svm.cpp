// Support vector machines with kernels (Cortes and Vapnik 1995), and their ν form (Schölkopf and
// others 2000).

#include "core/base/algebra.h"
#include "core/data/summary.h"
#include "core/model/algorithm.h"
#include "core/model/iterating.h"
#include "core/svm/kernel_training.h"
#include "core/svm/parameters.h"
#include "core/svm/steps.h"
#include "core/svm/svm_predictor.h"

namespace goldpan {
namespace {

const Parameter kKernel{.name = "kernel",
                        .kind = ParameterKind::kChoice,
                        .byDefault = "rbf",
                        .choices = {"linear", "poly", "rbf", "sigmoid"}};
const Parameter kGamma{.name = "gamma",
                       .kind = ParameterKind::kReal,
                       .byDefault = "scale",
                       .legal = {1e-100, 1e100},
                       .slider = {0.01, 100},
                       .isLogarithmic = true,
                       .choices = {"scale", "auto"},
                       .appliesWhen = {"kernel", {"poly", "rbf", "sigmoid"}}};
const Parameter kDegree{.name = "degree",
                        .byDefault = 3,
                        .legal = {1, 20},
                        .slider = {1, 6},
                        .appliesWhen = {"kernel", {"poly"}}};
const Parameter kCoef0{.name = "coef0",
                       .kind = ParameterKind::kReal,
                       .byDefault = 0,
                       .legal = {-1e6, 1e6},
                       .slider = {-2, 2},
                       .appliesWhen = {"kernel", {"poly", "sigmoid"}}};
const Parameter kMargin{.name = "margin",
                        .kind = ParameterKind::kChoice,
                        .byDefault = "soft",
                        .choices = {"soft", "hard"},
                        .onlyFor = Task::kClassify};
const Parameter kNu{.name = "nu",
                    .kind = ParameterKind::kReal,
                    .byDefault = 0.5,
                    .legal = {1e-6, 1},
                    .slider = {0.01, 1}};
const Parameter kMulticlass{.name = "multiclass",
                            .kind = ParameterKind::kChoice,
                            .byDefault = "one-vs-one",
                            .choices = {"one-vs-one", "one-vs-rest"},
                            .onlyFor = Task::kClassify,
                            .isAdvanced = true};
const Parameter kShrinking{
    .name = "shrinking", .kind = ParameterKind::kFlag, .byDefault = true, .isAdvanced = true};
const Parameter kMaxIter{.name = "maxIter",
                         .byDefault = "auto",
                         .legal = {.least = 1},
                         .slider = {1, 1000},
                         .choices = {"auto"},
                         .isAdvanced = true};

const NoteEvent<int> kSlow{"svm-slow", {"iterations"}};
const NoteEvent<> kNotSeparable{"not-separable", {}};
const NoteEvent<double, double> kNuLowered{"nu-lowered", {"asked", "used"}};
const NoteEvent<> kOffsetsIgnored{"offsets-ignored", {}};

// scikit-learn's "scale" is 1 over the columns times the variance of all cells together. Where that
// is nearly all the gaps between the columns' means, which distances do not see, an RBF would be
// flat. The variance within the columns then stands in.
double varianceForGamma(const Dataset& data, const Params& params, Run& run) {
  constexpr double kMostInflation = 100;
  const Numbers even(data.rowCount(), 1);
  Column means;
  double within = 0;
  for (const Column& column : data.features.columns) {
    const Summary summary = summarize(column, even);
    means.values.push_back(summary.center);
    within += summary.deviation * summary.deviation / data.features.columnCount();
  }
  const double between = std::pow(summarize(means, Numbers(means.values.size(), 1)).deviation, 2);
  if (params[kKernel] != "rbf" || within == 0 || between <= kMostInflation * within)
    return within + between;
  run.note(kOffsetsIgnored());
  return within;
}

Kernel kernelOf(const Dataset& data, const Params& params, Run& run) {
  double gamma = 1.0 / data.features.columnCount();
  if (params[kGamma] == "scale") {
    const double variance = varianceForGamma(data, params, run);
    if (variance > 1e-250) gamma /= variance;
  }
  return {params.choice<Kernel::Kind>(kKernel), params.ifSet(kGamma).value_or(gamma),
          params.integer(kDegree), params.real(kCoef0)};
}

// A hard margin is a C so large that only classes that overlap reach it.
double hardCostOf(const Dataset& data, const Kernel& kernel) {
  Matrix points = data.features.toMatrix();
  if (kernel.kind == Kernel::Kind::kLinear) centerColumns(points, data.weights);
  double total = 0;
  for (int row = 0; row < points.rowCount(); ++row)
    total += std::abs(kernel.withItself(points[row]));
  return total > 1e-250 ? 1e8 * points.rowCount() / total : 1;
}

void noteTroubles(const std::vector<Machine>& machines, const KernelTrainer& trainer,
                  const Dataset& data, Run& run) {
  const auto hasNoVectors = [](const Machine& machine) {
    return std::ranges::count(machine.betas, 0.0) == sizeOf(machine.betas);
  };
  if (data.isRegression() && std::ranges::any_of(machines, hasNoVectors))
    run.note(kNoSupportVectors());
  if (!trainer.haveConverged()) run.note(kStoppedEarly(trainer.mostIterations()));
  if (trainer.mostIterations() > 10'000 + 50 * data.rowCount())
    run.note(kSlow(trainer.mostIterations()));
}

std::vector<Machine> train(const Dataset& data, const Params& params, const Kernel& kernel,
                           bool isHard, Run& run) {
  const double nu = params.ifSet(kNu).value_or(0);
  std::vector<Machine> machines = planMachines(data, params[kMulticlass] != "one-vs-rest");
  KernelTrainer trainer(data, kernel, sizeOf(machines), run);
  double lowestNu = nu;
  for (int index = 0; index < sizeOf(machines); ++index) {
    const double spread = spreadOf(data, index);
    Formulation::Terms terms{rowCostsOf(data, params), index,
                             data.isRegression() ? epsilonOf(params, spread) : 0, nu};
    const double cost = isHard ? hardCostOf(data, kernel) : costOf(params, spread);
    for (double& cap : terms.caps) cap *= cost;
    Formulation formulation(data, std::move(machines[index]), terms);
    lowestNu = std::min(lowestNu, formulation.nu());
    // By default, about a second's work for a small table.
    const double size = formulation.problem().size();
    const double most = params.ifSet(kMaxIter).value_or(
        std::clamp(3e8 / size, 50 * size, std::max(50 * size, 3e6)));
    machines[index] = trainer.train(formulation, {.tolerance = params.real(kSvmTol) * spread,
                                                  .maxIterations = most,
                                                  .shrinks = params.flag(kShrinking)});
  }
  if (lowestNu < nu) run.note(kNuLowered(nu, lowestNu));
  noteTroubles(machines, trainer, data, run);
  return machines;
}

bool areSeparable(const Dataset& data, const Params& params, const Kernel& kernel) {
  Run quiet;
  return std::ranges::all_of(
      train(data, params, kernel, /*isHard=*/true, quiet), [&](const Machine& machine) {
        return std::ranges::all_of(firstIndexes(sizeOf(machine.places)), [&](int i) {
          return machine.decisions[i] *
                     (data.labels[machine.places[i]] == machine.positive ? 1 : -1) >
                 0.5;
        });
      });
}

Value fit(const Dataset& data, const Params& params, Run& run) {
  const Kernel kernel = kernelOf(data, params, run);
  const bool wantsHard = params[kMargin] == "hard";
  const bool isHard = wantsHard && areSeparable(data, params, kernel);
  if (wantsHard && !isHard) run.note(kNotSeparable());
  return saveSvm(train(data, params, kernel, isHard, run), kernel, data);
}

Algorithm declare(std::string id, std::vector<const Parameter*> own) {
  own.insert(own.begin(), &kKernel);
  own.insert(own.end(), {&kGamma, &kDegree, &kCoef0, &kClassWeight, &kMulticlass, &kShrinking,
                         &kSvmTol, &kMaxIter});
  return {.id = std::move(id),
          .intake = {.caresAboutSize = true},
          .parameters = std::move(own),
          .steps = {&kUpdateStep, &kSolvedStep, &kDecideStep},
          .classify = {.fit = fit, .load = loadSvm},
          .regress = {.fit = fit, .load = loadSvm}};
}

}  // namespace

extern Algorithm svm() { return declare("svm", {&kMargin, &kClassCost, &kTargetCost, &kEpsilon}); }
extern Algorithm nuSvm() { return declare("nu-svm", {&kNu, &kTargetCost}); }

}  // namespace goldpan
