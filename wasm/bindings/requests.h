#pragma once

#include <map>

#include "core/catalog/pipeline.h"

namespace goldpan {

using Operations = std::map<std::string_view, Value (*)(const Value& request, Run& run)>;

inline Recipe recipeFrom(const Value& request) {
  return {.algorithm = request["algorithm"].text(),
          .params = request["params"],
          .scale = static_cast<Scale>(request["scale"].integer())};
}

inline Dataset datasetFrom(const Value& request) {
  Dataset data{.features = Table::from(request["features"])};
  const Value& weights = request["weights"];
  data.weights = weights.isNull() ? Numbers(data.rowCount(), 1) : weights.numbers();
  data.rowIds = firstIndexes(data.rowCount());
  if (!request["targets"].isNull()) data.targets = Table::from(request["targets"]).toMatrix();
  if (!request["labels"].isNull()) {
    data.labels = request["labels"].indexes();
    data.classCount = request["classCount"].integer();
  }
  return data;
}

}  // namespace goldpan
