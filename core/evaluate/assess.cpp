#include "core/evaluate/assess.h"

#include "core/evaluate/measures.h"
#include "core/evaluate/significance.h"

namespace goldpan {
namespace {

Value assessValues(const Outcomes& outcomes, Numbers losses) {
  const auto& [truth, answers, rowCount] = outcomes;
  Value measures = measureErrors(truth.targets, answers, truth.weights);
  measures.set("interval", rootMeanInterval(measures["mse"].number(), losses, rowCount));
  return std::move(measures).with("losses", std::move(losses));
}

void addAreas(const Outcomes& outcomes, Value& measures) {
  const auto& [truth, answers, rowCount] = outcomes;
  Value::List areas;
  Value::List precisions;
  Numbers scores(answers.rowCount());
  Indexes isPositive(answers.rowCount());
  for (int label = 0; label < truth.classCount; ++label) {
    for (int row = 0; row < answers.rowCount(); ++row) {
      scores[row] = answers[row][label];
      isPositive[row] = static_cast<int>(truth.labels[row] == label);
    }
    const Curves curves(scores, isPositive, truth.weights);
    areas.push_back(curves.area());
    precisions.push_back(curves.averagePrecision());
  }
  measures.set("aucs", std::move(areas));
  measures.set("averagePrecisions", std::move(precisions));
}

}  // namespace

Numbers Judging::lossesOf(const Dataset& truth, const Matrix& answers) const {
  Numbers losses(answers.rowCount());
  for (int row = 0; row < answers.rowCount(); ++row) {
    if (truth.isRegression()) {
      losses[row] = truth.lossOf(answers[row], row);
      continue;
    }
    const int actual = truth.labels[row];
    const int label = decision(answers[row]);
    losses[row] = costs.empty() ? static_cast<double>(label != actual)
                                : costs[actual * truth.classCount + label];
  }
  return losses;
}

Value assess(const Outcomes& outcomes, const Judging& judging) {
  const Dataset& truth = outcomes.truth;
  Numbers losses = judging.lossesOf(truth, outcomes.answers);
  if (truth.isRegression()) return assessValues(outcomes, std::move(losses));
  Indexes labels = judging.decision(outcomes.answers);
  Matrix confusion = confusionOf(truth.labels, labels, truth.weights, truth.classCount);
  Value measures = measureConfusion(confusion, judging.beta, judging.costs);
  measures.set("interval", shareInterval(measures["accuracy"].number(), outcomes.rowCount));
  addAreas(outcomes, measures);
  return std::move(measures)
      .with("labels", std::move(labels))
      .with("losses", std::move(losses))
      .with("confusion", std::move(confusion).release());
}

}  // namespace goldpan
