#include "core/catalog/validation_curve.h"

#include "core/data/holdout.h"

namespace goldpan {
namespace {

const ErrorEvent<> kTooFewRows{"too-few-rows", {}};

}  // namespace

Value validationCurve(Recipe recipe, Dataset data, const std::string& parameter,
                      const Value::List& values, double testFraction, Run& run) {
  Dataset training = data;
  keepUsableRows(data, run);
  const Holdout holdout = holdOut(data, firstIndexes(data.rowCount()), testFraction, run.random());
  if (holdout.heldOut.empty()) throw Error(kTooFewRows());
  Dataset test = data;
  test.keepRows(holdout.heldOut);
  data.keepRows(holdout.kept);
  // The fits get the whole table, as a parameter may name its rows.
  for (const int row : test.rowIds) training.weights[row] = 0;

  const std::uint64_t seed = run.random().bits();
  Numbers trainingErrors;
  Numbers testErrors;
  Indexes leafCounts;
  for (const Value& value : values) {
    recipe.params.set(parameter, value);
    Run quiet({.seed = seed});
    const Value fitted = fitModel(recipe, training, quiet);
    const FittedModel model(fitted);
    trainingErrors.push_back(data.errorOf(model.answers(data.features, quiet)));
    testErrors.push_back(test.errorOf(model.answers(test.features, quiet)));
    const Value& leafCount = fitted["structure"]["leafCount"];
    if (!leafCount.isNull()) leafCounts.push_back(leafCount.integer());
    run.progress(static_cast<double>(sizeOf(testErrors)) / sizeOf(values));
  }
  return Value::record()
      .with("trainingErrors", trainingErrors)
      .with("testErrors", testErrors)
      .with("leafCounts", leafCounts)
      .with("testRows", test.rowIds);
}

}  // namespace goldpan
