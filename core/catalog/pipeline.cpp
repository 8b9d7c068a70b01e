#include "core/catalog/pipeline.h"

#include <algorithm>

#include "core/base/limits.h"
#include "core/data/summary.h"

namespace goldpan {
namespace {

const ErrorEvent<> kNoRows{"no-rows", {}};
const NoteEvent<int> kUnlabelledRows{"rows-unlabelled", {"count"}};
const NoteEvent<> kOneClass{"one-class", {}};

Params resolveParams(const Recipe& recipe, Task task) {
  const auto find = [task](std::string_view id) -> const Algorithm& {
    return findAlgorithm(id, task);
  };
  return {find(recipe.algorithm), recipe.params, find};
}

void keepUsableRows(Dataset& data, Run& run) {
  Indexes usable = firstIndexes(data.rowCount());
  const auto unlabelled = std::erase_if(usable, [&](int row) { return data.labels[row] < 0; });
  if (unlabelled > 0) run.note(kUnlabelledRows(static_cast<int>(unlabelled)));
  std::erase_if(usable, [&](int row) { return data.weights[row] == 0; });
  if (sizeOf(usable) < data.rowCount()) data.keepRows(usable);
}

// Medians and modes.
Numbers typicalRow(const Dataset& data) {
  Numbers row;
  for (const Column& column : data.features.columns) {
    row.push_back(column.isNominal() ? summarize(column, data.weights).center : median(column));
  }
  return row;
}

Preprocessor prepare(Dataset& data, Params& params, Scale scale, Run& run) {
  if (sum(data.weights) == 0) throw Error(kNoRows());
  Preprocessor preprocessor(data, params.algorithm().intake, scale, run);
  params.preparePoints(preprocessor);
  data.features = preprocessor.apply(std::move(data.features));
  return preprocessor;
}

}  // namespace

Value fitClassifier(const Recipe& recipe, Dataset data, Run& run) {
  Params params = resolveParams(recipe, Task::kClassify);
  kClassLimit.check(data.classCount);
  keepUsableRows(data, run);
  Numbers typical = typicalRow(data);
  const Preprocessor preprocessor = prepare(data, params, recipe.scale, run);
  if (std::ranges::count(data.labels, data.labels.front()) == data.rowCount()) {
    run.note(kOneClass());
  }
  return Value::record()
      .with("algorithm", recipe.algorithm)
      .with("params", params.save())
      .with("preprocessor", preprocessor.save())
      .with("typicalRow", std::move(typical))
      .with("structure", params.algorithm().classify.fit(data, params, run));
}

Value findClusters(const Recipe& recipe, Dataset data, Run& run) {
  Params params = resolveParams(recipe, Task::kCluster);
  const Preprocessor preprocessor = prepare(data, params, recipe.scale, run);
  return params.algorithm()
      .cluster(data, params, run)
      .with("params", params.save())
      .with("columnSources", preprocessor.columnSources());
}

FittedClassifier::FittedClassifier(const Value& model)
    : preprocessor_(model["preprocessor"]),
      classifier_(findAlgorithm(model["algorithm"].text(), Task::kClassify)
                      .classify.load(model["structure"])) {}

Value FittedClassifier::predict(Table table, Run& run) const {
  noteMissingCells(table, run);
  Matrix shares = classifier_->probabilities(preprocessor_.apply(std::move(table)).toMatrix(), run);
  Indexes labels(shares.rowCount());
  for (int row = 0; row < shares.rowCount(); ++row) labels[row] = winner(shares[row]);
  return Value::record()
      .with("labels", std::move(labels))
      .with("probabilities", std::move(shares).release());
}

}  // namespace goldpan
