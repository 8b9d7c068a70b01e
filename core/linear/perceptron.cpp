// Rosenblatt's (1958), with one for each class against the rest where there are more than two.

#include "core/base/algebra.h"
#include "core/linear/linear_model.h"
#include "core/model/additive.h"
#include "core/model/algorithm.h"
#include "core/model/iterating.h"

namespace goldpan {
namespace {

const Parameter kRate{.name = "eta0",
                      .kind = ParameterKind::kReal,
                      .byDefault = 1,
                      .legal = {1e-12, 1e6},
                      .slider = {0.01, 10},
                      .isLogarithmic = true};
const Parameter kMaxIter = maxIterParameter(100, /*isAdvanced=*/false);
const Parameter kShuffle{.name = "shuffle", .kind = ParameterKind::kFlag, .byDefault = false};
const Parameter kInitialWeights = initialWeightsParameter();

// `values` ends in the bias's 1.
const StepEvent<int, int, int, int, double, double, Numbers, Numbers, Value> kUpdateStep{
    "perceptron.update",
    {"epoch", "unit", "row", "sign", "score", "rate", "values", "before", "state"}};
const StepEvent<int, int, Value> kEpochStep{"perceptron.epoch", {"epoch", "mistakes", "state"}};

// After so many, only whole epochs are steps.
constexpr int kMostUpdatesShown = 500;

class Trainer {
 public:
  Trainer(const Dataset& data, const Params& params, Run& run)
      : data_(data),
        run_(run),
        classes_(data),
        rate_(params.real(kRate)),
        rows_(data.rowCount(), data.features.columnCount() + 1),
        weights_(classes_.count(), rows_.columnCount()) {
    for (int row = 0; row < data.rowCount(); ++row) {
      for (int i = 0; i < data.features.columnCount(); ++i)
        rows_[row][i] = data.features.columns[i].values[row];
      rows_[row].back() = 1;
    }
    std::ranges::copy(params.numbers(kInitialWeights, sizeOf(weights_.cells())),
                      weights_.all().begin());
  }

  const Matrix& weights() const { return weights_; }

  // Returns how many updates it took.
  int learn(int row, int epoch) {
    int mistakes = 0;
    for (int unit = 0; unit < classes_.count(); ++unit) {
      const int sign = data_.labels[row] == classes_.classOf(unit) ? 1 : -1;
      const double score = dot(weights_[unit], rows_[row]);
      if (sign * score > 0) continue;
      ++mistakes;
      Recorder* recorder = shownCount_ < kMostUpdatesShown ? run_.recorder() : nullptr;
      const Numbers before =
          recorder != nullptr ? weights_.pickRows(Indexes{unit}).release() : Numbers();
      addMultiple(weights_[unit], sign * rate_ * data_.weights[row], rows_[row]);
      if (recorder == nullptr) continue;
      ++shownCount_;
      recorder->record(
          kUpdateStep(epoch, unit, data_.rowIds[row], sign, score, rate_ * data_.weights[row],
                      rows_.pickRows(Indexes{row}).release(), before, linearState(weights_)));
    }
    return mistakes;
  }

  // It has no probabilities of its own, so a typical score counts as fairly sure.
  double sharpness() const {
    const Matrix scores = timesTranspose(rows_, weights_);
    double total = 0;
    for (const double score : scores.cells()) total += std::abs(score);
    return total > 0 ? 4 * sizeOf(scores.cells()) / total : 1;
  }

 private:
  const Dataset& data_;
  Run& run_;
  ClassScores classes_;
  double rate_;
  Matrix rows_;
  Matrix weights_;
  int shownCount_ = 0;
};

Value fit(const Dataset& data, const Params& params, Run& run) {
  Trainer trainer(data, params, run);
  Indexes order = firstIndexes(data.rowCount());
  const int epochCount = params.integer(kMaxIter);
  const bool shuffles = params.flag(kShuffle);
  int mistakes = 1;
  for (int epoch = 1; epoch <= epochCount && mistakes > 0; ++epoch) {
    mistakes = 0;
    for (int place = 0; place < sizeOf(order); ++place) {
      mistakes += trainer.learn(shuffles ? run.random().drawInto(order, place) : place, epoch);
    }
    if (Recorder* recorder = run.recorder())
      recorder->record(kEpochStep(epoch, mistakes, linearState(trainer.weights())));
    run.progress(static_cast<double>(epoch) / epochCount);
  }
  if (mistakes > 0) run.note(kStoppedEarly(epochCount));
  return saveLinearModel(trainer.weights(), data, trainer.sharpness());
}

}  // namespace

extern Algorithm perceptron() {
  return {.id = "perceptron",
          .intake = {.caresAboutSize = true},
          .parameters = {&kRate, &kMaxIter, &kShuffle, &kInitialWeights},
          .steps = {&kUpdateStep, &kEpochStep, &kTermsStep},
          .classify = {.fit = fit, .load = loadLinearModel}};
}

}  // namespace goldpan
