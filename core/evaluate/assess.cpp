#include "core/evaluate/assess.h"

#include "core/evaluate/measures.h"
#include "core/evaluate/significance.h"

namespace goldpan {
namespace {

Value assessValues(const Outcomes& outcomes) {
  const auto& [truth, answers, rowCount] = outcomes;
  Numbers losses(answers.rowCount());
  for (int row = 0; row < answers.rowCount(); ++row) losses[row] = truth.lossOf(answers[row], row);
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

Value assess(const Outcomes& outcomes, const Decision& decision, double beta,
             const Numbers& costs) {
  const Dataset& truth = outcomes.truth;
  if (truth.isRegression()) return assessValues(outcomes);
  Indexes labels = decision(outcomes.answers);
  Numbers losses(labels.size());
  for (int row = 0; row < sizeOf(labels); ++row)
    losses[row] = labels[row] == truth.labels[row] ? 0 : 1;
  Matrix confusion = confusionOf(truth.labels, labels, truth.weights, truth.classCount);
  Value measures = measureConfusion(confusion, beta, costs);
  measures.set("interval", shareInterval(measures["accuracy"].number(), outcomes.rowCount));
  addAreas(outcomes, measures);
  return std::move(measures)
      .with("labels", std::move(labels))
      .with("losses", std::move(losses))
      .with("confusion", std::move(confusion).release());
}

}  // namespace goldpan
