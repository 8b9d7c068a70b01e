#include "core/catalog/pipeline.h"

#include <algorithm>

#include "core/base/limits.h"
#include "core/data/ranking.h"
#include "core/data/summary.h"
#include "core/neighbors/neighbor_list.h"
#include "core/network/learning/learn.h"

namespace goldpan {
namespace {

const ErrorEvent<> kNoRows{"no-rows", {}};
const NoteEvent<int> kUnlabelledRows{"rows-unlabelled", {"count"}};
const NoteEvent<int> kIncompleteRows{"rows-incomplete", {"count"}};
const NoteEvent<> kWeightsRescaled{"weights-rescaled", {}};
const NoteEvent<> kOneClass{"one-class", {}};

Params resolveParams(std::string_view id, const Value& given, Task task) {
  return {findAlgorithm(id, task), task, given, findAlgorithm};
}

Task taskFor(int targetCount) { return targetCount > 0 ? Task::kRegress : Task::kClassify; }

// Medians and modes.
Numbers typicalRow(const Dataset& data) {
  Numbers row;
  for (const Column& column : data.features.columns) {
    row.push_back(column.isNominal() ? summarize(column, data.weights).center : median(column));
  }
  return row;
}

void unweighIncompleteRows(Dataset& data, const Recipe& recipe, Run& run) {
  if (recipe.imputation != Imputation::kDrop) return;
  int count = 0;
  for (const Column& column : data.features.columns) {
    for (int row = 0; row < data.rowCount(); ++row) {
      if (isMissing(column.values[row]) && std::exchange(data.weights[row], 0) > 0) ++count;
    }
  }
  if (count > 0) run.note(kIncompleteRows(count));
}

Preprocessor prepare(Dataset& data, Params& params, const Recipe& recipe, Run& run) {
  if (sum(data.weights) == 0) throw Error(kNoRows());
  const Intake intake = params.intake();
  if (intake.countsWeights && std::ranges::max(data.weights) < 1) {
    const double mean = sum(data.weights) / data.rowCount();
    for (double& weight : data.weights) weight /= mean;
    run.note(kWeightsRescaled());
  }
  Preprocessor preprocessor(data, intake, recipe.scale, run, recipe.imputation);
  params.preparePoints(preprocessor);
  data.features = preprocessor.apply(std::move(data.features));
  if (intake.sortsRows) rankColumns(data.features);
  return preprocessor;
}

// For work that keeps every row in its place.
Preprocessor prepareAllRows(Dataset& data, Params& params, const Recipe& recipe, Run& run) {
  unweighIncompleteRows(data, recipe, run);
  return prepare(data, params, recipe, run);
}

}  // namespace

void keepUsableRows(Dataset& data, Run& run) {
  Indexes usable = firstIndexes(data.rowCount());
  const auto unlabelled = std::erase_if(usable, [&](int row) {
    return data.isRegression() ? std::ranges::any_of(data.targets[row], isMissing)
                               : data.labels[row] < 0;
  });
  if (unlabelled > 0) run.note(kUnlabelledRows(static_cast<int>(unlabelled)));
  std::erase_if(usable, [&](int row) { return data.weights[row] == 0; });
  if (sizeOf(usable) < data.rowCount()) data.keepRows(usable);
}

Value fitModel(const Recipe& recipe, Dataset data, Run& run) {
  const int rowCount = data.rowCount();
  return fitToPart(recipe, std::move(data), rowCount, run);
}

Value fitToPart(const Recipe& recipe, Dataset data, int tableRowCount, Run& run) {
  const int targetCount = data.targets.columnCount();
  Params params = resolveParams(recipe.algorithm, recipe.params, taskFor(targetCount));
  params.checkRows(tableRowCount);
  kClassLimit.check(data.classCount);
  // First, so that resampling and class weights count only the rows that stay.
  unweighIncompleteRows(data, recipe, run);
  keepUsableRows(data, run);
  Numbers typical = typicalRow(data);
  Value resampled;
  if (recipe.resampling != Resampling::kNone && data.rowCount() > 0)
    resampled = resample(data, recipe.resampling, tableRowCount, run);
  if (recipe.classWeights) weighClasses(data, *recipe.classWeights);
  const Preprocessor preprocessor = prepare(data, params, recipe, run);
  if (targetCount == 0 && std::ranges::count(data.labels, data.labels[0]) == data.rowCount()) {
    run.note(kOneClass());
  }
  return Value::record()
      .with("algorithm", recipe.algorithm)
      .with("params", params.save())
      .with("targetCount", targetCount)
      .with("preprocessor", preprocessor.save())
      .with("columnSources", preprocessor.columnSources())
      .with("typicalRow", std::move(typical))
      .with("resampled", std::move(resampled))
      .with("structure", params.learning().fit(data, params, run));
}

Value findClusters(const Recipe& recipe, Dataset data, Run& run) {
  Params params = resolveParams(recipe.algorithm, recipe.params, Task::kCluster);
  params.checkRows(data.rowCount());
  const Preprocessor preprocessor = prepareAllRows(data, params, recipe, run);
  return params.algorithm()
      .cluster(data, params, run)
      .with("params", params.save())
      .with("preprocessor", preprocessor.save())
      .with("columnSources", preprocessor.columnSources());
}

Params prepareToCluster(const Recipe& recipe, Dataset& data, Run& run) {
  Params params = resolveParams(recipe.algorithm, recipe.params, Task::kCluster);
  prepareAllRows(data, params, recipe, run);
  return params;
}

Value findNeighbors(const Recipe& recipe, Dataset data, std::optional<Table> queries, Run& run) {
  Params params = resolveParams(recipe.algorithm, recipe.params, Task::kClassify);
  const Preprocessor preprocessor = prepareAllRows(data, params, recipe, run);
  if (!queries) return listNeighbors(data.features, nullptr, params, run);
  preprocessor.noteFilledCells(*queries, run);
  const Matrix rows = preprocessor.apply(std::move(*queries)).toMatrix();
  return listNeighbors(data.features, &rows, params, run);
}

Value learnNetwork(const Recipe& recipe, Dataset data, const std::optional<Network>& structure,
                   Run& run) {
  Params params = resolveParams(recipe.algorithm, recipe.params, Task::kClassify);
  kClassLimit.check(data.classCount);
  data.keepRows(data.rowsWithWeight());
  prepareAllRows(data, params, recipe, run);
  return structure ? learnTables(*structure, data, params, run)
                   : learnArcsAndTables(data, params, run);
}

FittedModel::FittedModel(const Value& model)
    : preprocessor_(model["preprocessor"]), targetCount_(model["targetCount"].integer()) {
  const Params params =
      resolveParams(model["algorithm"].text(), model["params"], taskFor(targetCount_));
  predictor_ = params.learning().load(model["structure"], params);
}

Matrix FittedModel::answers(Table table, Run& run) const {
  preprocessor_.noteFilledCells(table, run);
  return predictor_->predict(preprocessor_.apply(std::move(table)).toMatrix(), run);
}

Value FittedModel::predict(Table table, const Decision& decision, Run& run) const {
  Matrix all = answers(std::move(table), run);
  if (targetCount_ > 0) return Value::record().with("values", std::move(all).release());
  Indexes labels = decision(all);
  return Value::record()
      .with("labels", std::move(labels))
      .with("probabilities", std::move(all).release());
}

Picture FittedModel::regions(View view, Predictor::Part part) const {
  view.layers.targetCount = view.signals.empty() ? targetCount_ : sizeOf(view.signals);
  // A member may have classes of its own.
  if (part.member >= 0) view.decision = {};
  const std::shared_ptr<const Predictor> chosen = predictor_->part(part);
  return paintRegions(chosen ? *chosen : *predictor_, preprocessor_, view);
}

}  // namespace goldpan
