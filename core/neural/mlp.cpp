// The multilayer perceptron.

#include "core/base/algebra.h"
#include "core/base/limits.h"
#include "core/data/holdout.h"
#include "core/data/summary.h"
#include "core/model/algorithm.h"
#include "core/model/iterating.h"
#include "core/neural/backpropagation.h"
#include "core/neural/mlp_predictor.h"

namespace goldpan {
namespace {

const Parameter kSizes{.name = "hiddenLayerSizes",
                       .kind = ParameterKind::kNumbers,
                       .byDefault = Value::List{8, 8},
                       .legal = {1, 2000},
                       .isWhole = true};
const Parameter kActivation{.name = "activation",
                            .kind = ParameterKind::kChoice,
                            .byDefault = "tanh",
                            .choices = {"relu", "tanh", "logistic", "identity"}};
const Parameter kRate{.name = "learningRateInit",
                      .kind = ParameterKind::kReal,
                      .byDefault = 0.01,
                      .legal = {1e-12, 1e6},
                      .slider = {0.0001, 10},
                      .isLogarithmic = true};
const Parameter kMaxIter = maxIterParameter(300, /*isAdvanced=*/false);
const Parameter kSolver{.name = "solver",
                        .kind = ParameterKind::kChoice,
                        .byDefault = "adam",
                        .choices = {"adam", "sgd"},
                        .isAdvanced = true};
const Parameter kMomentum{.name = "momentum",
                          .kind = ParameterKind::kReal,
                          .byDefault = 0.9,
                          .legal = {0, 1},
                          .slider = {0, 0.99},
                          .appliesWhen = {"solver", {"sgd"}},
                          .isAdvanced = true};
const Parameter kAlpha{.name = "alpha",
                       .kind = ParameterKind::kReal,
                       .byDefault = 1e-4,
                       .slider = {1e-6, 10},
                       .isLogarithmic = true,
                       .isAdvanced = true};
const Parameter kBatchSize{.name = "batchSize",
                           .byDefault = "auto",
                           .legal = {.least = 1},
                           .slider = {1, 200},
                           .choices = {"auto"},
                           .isAdvanced = true};
const Parameter kShuffle{
    .name = "shuffle", .kind = ParameterKind::kFlag, .byDefault = true, .isAdvanced = true};
const Parameter kLoss{.name = "loss",
                      .kind = ParameterKind::kChoice,
                      .byDefault = "log_loss",
                      .choices = {"log_loss", "squared_error"},
                      .onlyFor = Task::kClassify,
                      .isAdvanced = true};
const Parameter kValidationFraction{.name = "validationFraction",
                                    .kind = ParameterKind::kReal,
                                    .byDefault = 0,
                                    .legal = {0, 0.9},
                                    .slider = {0, 0.5},
                                    .isAdvanced = true};
const Parameter kTol = tolParameter(1e-4);
const Parameter kInitialWeights = initialWeightsParameter();

// Epoch 0 is the start. The state is null for the epochs between a large network's pictures.
const StepEvent<int, Value> kEpochStep{"mlp.epoch", {"epoch", "state"}};
const NoteEvent<int, double> kDiverged{"diverged", {"epoch", "rate"}};

constexpr int kPatience = 25;
constexpr double kWeightsInAllStates = 2e6;

// All but the weights. Targets are standardised, so that one learning rate suits any unit.
Value planOf(const Dataset& data, const Params& params) {
  Indexes sizes{data.features.columnCount()};
  for (const double size : params.numbers(kSizes)) sizes.push_back(static_cast<int>(size));
  sizes.push_back(data.isRegression() ? data.answerWidth() : ClassScores(data).count());
  double weightCount = 0;
  for (int layer = 1; layer < sizeOf(sizes); ++layer)
    weightCount += (sizes[layer - 1] + 1.0) * sizes[layer];
  kWeightLimit.check(weightCount);
  Numbers offsets;
  Numbers scales;
  for (int target = 0; target < data.targets.columnCount(); ++target) {
    const Summary summary = summarizeTarget(data, target);
    offsets.push_back(summary.center);
    scales.push_back(summary.deviation);
  }
  Value plan = Value::record()
                   .with("kind", "mlp")
                   .with("signalCount", std::reduce(sizes.begin() + 1, sizes.end()))
                   .with("sizes", sizes)
                   .with("activation", params.choice<int>(kActivation))
                   .with("squaresErrors", params[kLoss] == "squared_error")
                   .with("targetOffsets", offsets)
                   .with("targetScales", scales)
                   .with("weights", Numbers());
  if (!data.isRegression()) ClassScores(data).saveInto(plan);
  return plan;
}

Matrix aimsOf(const Dataset& data, const Value& plan) {
  Matrix aims(data.rowCount(), plan["sizes"].indexes().back());
  for (int i = 0; i < aims.columnCount(); ++i) {
    if (!data.isRegression()) {
      const int own = ClassScores(plan).classOf(i);
      for (int row = 0; row < data.rowCount(); ++row)
        aims[row][i] = static_cast<double>(data.labels[row] == own);
      continue;
    }
    const Scaling scaling{plan["targetOffsets"].numbers()[i], plan["targetScales"].numbers()[i]};
    for (int row = 0; row < data.rowCount() && scaling.scale > 0; ++row)
      aims[row][i] = scaling.apply(data.targets[row][i]);
  }
  return aims;
}

class Training {
 public:
  Training(const Dataset& data, const Params& params, Run& run)
      : params_(params),
        run_(run),
        plan_(planOf(data, params)),
        layers_(plan_),
        trainer_(layers_, data, aimsOf(data, plan_), params.real(kAlpha),
                 {params[kSolver] == "adam", params.real(kRate), params.real(kMomentum)}),
        rows_(holdOut(data, firstIndexes(data.rowCount()), params.real(kValidationFraction),
                      run.random())) {
    trainer_.drawWeights(params[kActivation] == "logistic" ? 2 : 6, run.random());
    std::ranges::copy(params.numbers(kInitialWeights, sizeOf(layers_.weights())),
                      layers_.weights().begin());
  }

  Value run() && {
    const int epochCount = params_.integer(kMaxIter);
    const double tolerance = params_.real(kTol);
    endEpoch(trainer_.lossOn(rows_.kept));
    double best = kInfinity;
    int idleCount = 0;
    for (int epoch = 1; epoch <= epochCount && idleCount < kPatience && runEpoch(epoch); ++epoch) {
      idleCount = tolerance > 0 && losses_.back() > best - tolerance ? idleCount + 1 : 0;
      best = std::min(best, losses_.back());
      run_.progress(static_cast<double>(epoch) / epochCount);
      if (epoch == epochCount && tolerance > 0 && idleCount < kPatience)
        run_.note(kStoppedEarly(epochCount));
    }
    return std::move(plan_)
        .with("weights", layers_.weights())
        .with("losses", losses_)
        .with("validationLosses", validationLosses_);
  }

 private:
  // If the loss blows up, the weights go back to where they were, and it returns false.
  bool runEpoch(int epoch) {
    for (int place = 0; place < sizeOf(rows_.kept) && params_[kShuffle] == true; ++place)
      run_.random().drawInto(rows_.kept, place);
    const Numbers before = layers_.weights();
    const double usualSize = std::clamp(sizeOf(rows_.kept) / 10, 8, 200);
    const double loss = trainer_.runEpoch(
        rows_.kept, static_cast<int>(params_.ifSet(kBatchSize).value_or(usualSize)));
    if (loss < 50 * std::max(0.5, losses_.front()) &&
        dot(layers_.weights(), layers_.weights()) < 1e30) {
      endEpoch(loss);
      return true;
    }
    layers_.weights() = before;
    run_.note(kDiverged(epoch, params_.real(kRate)));
    return false;
  }

  void endEpoch(double loss) {
    const int epoch = sizeOf(losses_);
    losses_.push_back(loss);
    if (!rows_.heldOut.empty()) validationLosses_.push_back(trainer_.lossOn(rows_.heldOut));
    Recorder* recorder = run_.recorder();
    if (recorder == nullptr) return;
    const auto stride = static_cast<int>(1 + params_.real(kMaxIter) * sizeOf(layers_.weights()) /
                                                 kWeightsInAllStates);
    recorder->record(kEpochStep(
        epoch, epoch % stride == 0 ? Value::record().with("weights", layers_.weights()) : Value()));
  }

  const Params& params_;
  Run& run_;
  Value plan_;
  PerceptronLayers layers_;
  Backpropagation trainer_;
  Holdout rows_;
  Numbers losses_;
  Numbers validationLosses_;
};

// Given weights are for the features as they are.
Intake intakeUnder(const Params& params) {
  return {.caresAboutSize = true, .mendsSize = params[kInitialWeights].isNull()};
}

Value fit(const Dataset& data, const Params& params, Run& run) {
  return Training(data, params, run).run();
}

}  // namespace

extern Algorithm mlp() {
  return {
      .id = "mlp",
      .intake = {.caresAboutSize = true},
      .intakeUnder = intakeUnder,
      .parameters = {&kSizes, &kActivation, &kRate, &kMaxIter, &kSolver, &kMomentum, &kAlpha,
                     &kBatchSize, &kShuffle, &kLoss, &kValidationFraction, &kTol, &kInitialWeights},
      .steps = {&kEpochStep, &kPassStep},
      .classify = {.fit = fit, .load = loadMlp},
      .regress = {.fit = fit, .load = loadMlp}};
}

}  // namespace goldpan
