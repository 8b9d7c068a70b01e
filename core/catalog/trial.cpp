#include "core/catalog/trial.h"

#include <chrono>

#include "core/data/holdout.h"

namespace goldpan {
namespace {

double millisecondsNow() {
  const auto time = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration<double, std::milli>(time).count();
}

Table pickRows(const Table& table, const Indexes& rows) {
  Table picked;
  for (const Column& column : table.columns) {
    picked.columns.push_back({column.name, pick(column.values, rows), column.levelCount});
  }
  return picked;
}

}  // namespace

Value runTrial(const Recipe& recipe, Dataset data, const Trial& trial, Run& run) {
  // A stream of its own, so that the fit is the one that the same seed gives outside a trial.
  Random random(Random(run.random()).bits());
  const int tableRowCount = data.rowCount();
  Table asked = pickRows(trial.otherTable ? *trial.otherTable : data.features, trial.asked);
  data.keepRows(trial.training);
  if (trial.trainingShare < 1) {
    data.keepRows(
        holdOut(data, firstIndexes(data.rowCount()), 1 - trial.trainingShare, random).kept);
  }
  trial.damage.applyToTargets(data, Random(random.bits()));
  trial.damage.applyToFeatures(data.features, Random(random.bits()));
  trial.damage.applyToFeatures(asked, Random(random.bits()));
  const int trainingCount = data.rowCount();
  std::optional<Dataset> training;
  if (trial.judging) training = data;

  const double start = millisecondsNow();
  const Value fitted = fitToPart(recipe, std::move(data), tableRowCount, run);
  const FittedModel model(fitted);
  const double middle = millisecondsNow();
  Run quiet;
  Matrix answers = model.answers(std::move(asked), quiet);
  const double end = millisecondsNow();
  double trainingLoss = 0;
  if (trial.judging && training) {
    trainingLoss =
        sum(trial.judging->lossesOf(*training, model.answers(training->features, quiet)));
  }
  return Value::record()
      .with("answers", std::move(answers).release())
      .with("trainingCount", trainingCount)
      .with("trainingError", trainingLoss / trainingCount)
      .with("leafCount", fitted["structure"]["leafCount"])
      .with("fitTime", middle - start)
      .with("predictTime", end - middle)
      .with("modelSize", static_cast<double>(fitted["structure"].footprint()));
}

}  // namespace goldpan
