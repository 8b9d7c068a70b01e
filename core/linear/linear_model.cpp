#include "core/linear/linear_model.h"

#include "core/base/algebra.h"
#include "core/model/additive.h"

namespace goldpan {
namespace {

class LinearPredictor : public AdditivePredictor {
 public:
  // `byColumn` is the weights' transpose.
  LinearPredictor(Matrix byColumn, std::optional<ClassScores> classes, double sharpness)
      : AdditivePredictor(byColumn.pickRows(Indexes{byColumn.rowCount() - 1}).release(),
                          classes ? classes->classCount : byColumn.columnCount()),
        byColumn_(std::move(byColumn)),
        classes_(std::move(classes)),
        sharpness_(sharpness) {}

 protected:
  void addTerm(int column, double value, std::span<double> scores) const override {
    addMultiple(scores, value, byColumn_[column]);
  }

  void conclude(std::span<double> scores, std::span<double> answer) const override {
    if (!classes_) {
      std::ranges::copy(scores, answer.begin());
      return;
    }
    for (double& score : scores) score *= sharpness_;
    classes_->squash(scores);
    classes_->spread(scores, answer);
  }

  // 1 less a probability near 1 would have no digits left.
  void weigh(std::span<double> scores, std::span<double> factors) const override {
    const double against = logistic(-sharpness_ * scores[0]);
    conclude(scores, factors);
    if (classes_ && sizeOf(classes_->classes) == 2) factors[classes_->classes.front()] = against;
  }

 private:
  Matrix byColumn_;
  std::optional<ClassScores> classes_;
  double sharpness_;
};

}  // namespace

Value saveLinearModel(const Matrix& weights, const Dataset& data, double sharpness) {
  Value structure = linearState(weights)
                        .with("kind", "linear")
                        .with("signalCount", weights.rowCount())
                        .with("sharpness", sharpness);
  if (!data.isRegression()) ClassScores(data).saveInto(structure);
  return structure;
}

Value linearState(const Matrix& weights) {
  return Value::record().with("weights", weights.cells());
}

std::unique_ptr<Predictor> loadLinearModel(const Value& structure, const Params& params) {
  const Numbers& weights = structure["weights"].numbers();
  const int scoreCount = structure["signalCount"].integer();
  Matrix byColumn = transposed({weights, sizeOf(weights) / scoreCount});
  std::optional<ClassScores> classes;
  if (params.task() == Task::kClassify) classes.emplace(structure);
  return std::make_unique<LinearPredictor>(std::move(byColumn), std::move(classes),
                                           structure["sharpness"].number());
}

}  // namespace goldpan
