#pragma once

#include <map>

#include "core/catalog/pipeline.h"

namespace goldpan {

using Operations = std::map<std::string_view, Value (*)(const Value& request, Run& run)>;

inline Recipe recipeFrom(const Value& request) {
  Recipe recipe{.algorithm = request["algorithm"].text(),
                .params = request["params"],
                .scale = static_cast<Scale>(request["scale"].integer()),
                .imputation = static_cast<Imputation>(request["impute"].integer())};
  if (!request["resample"].isNull())
    recipe.resampling = static_cast<Resampling>(request["resample"].integer());
  if (!request["classWeights"].isNull()) recipe.classWeights = request["classWeights"].numbers();
  return recipe;
}

inline Decision decisionFrom(const Value& decision) {
  if (decision.isNull()) return {};
  return {decision["costs"].numbers(), decision["positive"].integer(),
          decision["threshold"].number()};
}

inline void readTruth(const Value& request, Dataset& data) {
  if (!request["targets"].isNull()) data.targets = Table::from(request["targets"]).toMatrix();
  if (request["labels"].isNull()) return;
  data.labels = request["labels"].indexes();
  data.classCount = request["classCount"].integer();
}

inline Dataset datasetFrom(const Value& request) {
  Dataset data{.features = Table::from(request["features"])};
  const Value& weights = request["weights"];
  data.weights = weights.isNull() ? Numbers(data.rowCount(), 1) : weights.numbers();
  data.rowIds = firstIndexes(data.rowCount());
  readTruth(request, data);
  return data;
}

}  // namespace goldpan
