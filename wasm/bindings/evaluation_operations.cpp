#include "wasm/bindings/evaluation_operations.h"

#include "core/base/limits.h"
#include "core/catalog/trial.h"
#include "core/evaluate/assess.h"
#include "core/evaluate/bias_variance.h"
#include "core/evaluate/measures.h"
#include "core/evaluate/significance.h"
#include "core/evaluate/splits.h"

namespace goldpan {
namespace {

Dataset usableRowsIn(const Value& request, Run& run) {
  Dataset data = datasetFrom(request);
  kClassLimit.check(data.classCount);
  keepUsableRows(data, run);
  return data;
}

Judging judgingFrom(const Value& given) {
  return {decisionFrom(given["decision"]), given["costs"].numbers(), given["beta"].number()};
}

Value split(const Value& request, Run& run) {
  const Dataset data = usableRowsIn(request, run);
  const Value& given = request["plan"];
  const SplitPlan plan{.method = static_cast<SplitMethod>(given["method"].integer()),
                       .count = given["count"].integer(),
                       .testFraction = given["testFraction"].number(),
                       .validationFraction = given["validationFraction"].number(),
                       .stratifies = given["stratify"].flag(),
                       .folds = given["folds"].indexes()};
  Value::List splits;
  for (const auto& [test, validation, drawn] : splitRows(data, plan, run)) {
    splits.push_back(
        Value::record().with("test", test).with("validation", validation).with("drawn", drawn));
  }
  return Value::record().with("rows", data.rowIds).with("splits", std::move(splits));
}

Value usableRows(const Value& request, Run& run) { return usableRowsIn(request, run).rowIds; }

Value trial(const Value& request, Run& run) {
  Trial plan{.training = request["training"].indexes(),
             .trainingShare = request["trainingShare"].number(),
             .asked = request["asked"].indexes(),
             .damage = {static_cast<Damage::Kind>(request["damageKind"].integer()),
                        request["damageLevel"].number()}};
  if (!request["judging"].isNull()) plan.judging = judgingFrom(request["judging"]);
  if (!request["otherTable"].isNull()) plan.otherTable = Table::from(request["otherTable"]);
  return runTrial(recipeFrom(request), datasetFrom(request), plan, run);
}

Value assessAnswers(const Value& request, Run& /*run*/) {
  Outcomes outcomes{.truth = {.weights = request["weights"].numbers()},
                    .rowCount = request["rowCount"].integer()};
  readTruth(request, outcomes.truth);
  outcomes.answers = {request["answers"].numbers(), outcomes.truth.answerWidth()};
  return assess(outcomes, judgingFrom(request["judging"]));
}

Value measure(const Value& request, Run& /*run*/) {
  const Matrix confusion(request["confusion"].numbers(), request["classCount"].integer());
  Value measures =
      measureConfusion(confusion, request["beta"].number(), request["costs"].numbers());
  measures.set("interval", shareInterval(measures["accuracy"].number(), sum(confusion.cells())));
  return measures;
}

Value curves(const Value& request, Run& /*run*/) {
  const Numbers& scores = request["scores"].numbers();
  const Curves found(scores, request["isPositive"].indexes(), Numbers(scores.size(), 1));
  return Value::record()
      .with("auc", found.area())
      .with("averagePrecision", found.averagePrecision())
      .with("order", found.order)
      .with("thresholds", found.thresholds)
      .with("truePositives", found.truePositives)
      .with("falsePositives", found.falsePositives);
}

Value testPairs(const Value& request, Run& /*run*/) {
  return pairedTest(request["differences"].numbers(), request["overlap"].number());
}

Value decompose(const Value& request, Run& run) {
  const Dataset data = usableRowsIn(request, run);
  const Matrix predicted(request["predicted"].numbers(), std::max(1, data.targets.columnCount()));
  return splitError(data, request["rows"].indexes(), predicted);
}

}  // namespace

const Operations& evaluationOperations() {
  static const Operations kOperations{{"split", split},          {"usableRows", usableRows},
                                      {"trial", trial},          {"assess", assessAnswers},
                                      {"measure", measure},      {"curves", curves},
                                      {"pairedTest", testPairs}, {"splitError", decompose}};
  return kOperations;
}

}  // namespace goldpan
