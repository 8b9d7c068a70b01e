#include "tests/core/support/tables.h"

#include <algorithm>

namespace goldpan {

Column numeric(Numbers values) { return {.name = "number", .values = std::move(values)}; }

Column nominal(Numbers values, int levelCount) {
  return {.name = "category", .values = std::move(values), .levelCount = levelCount};
}

Dataset datasetOf(std::vector<Column> columns, Indexes labels) {
  Dataset data{.features = {std::move(columns)}, .labels = std::move(labels)};
  data.classCount = data.labels.empty() ? 0 : std::ranges::max(data.labels) + 1;
  data.weights.assign(data.rowCount(), 1);
  data.rowIds = firstIndexes(data.rowCount());
  return data;
}

Dataset withTargets(Dataset data, int targetCount, Random& random) {
  data.targets = Matrix(data.rowCount(), targetCount);
  for (int row = 0; row < data.rowCount(); ++row) {
    for (double& target : data.targets[row]) target = data.labels[row] + random.normal() / 2;
  }
  data.labels.clear();
  data.classCount = 0;
  return data;
}

Dataset randomDataset(const RandomTable& shape, Random& random) {
  Indexes labels(shape.rows);
  for (int& label : labels) label = random.below(shape.classes);
  const auto draw = [&](const auto& valueFor) {
    Numbers values;
    for (const int label : labels) {
      values.push_back(random.uniform() < shape.missingShare ? kMissing : valueFor(label));
    }
    return values;
  };
  std::vector<Column> columns;
  columns.reserve(shape.numericColumns + shape.nominalColumns);
  for (int i = 0; i < shape.numericColumns; ++i) {
    columns.push_back(numeric(draw([&](int label) {
      return shape.grid > 0 ? random.below(shape.grid) : random.normal() + (label + i) % 3;
    })));
  }
  for (int i = 0; i < shape.nominalColumns; ++i) {
    const auto level = [&](int /*label*/) { return 1.0 * random.below(shape.levels); };
    columns.push_back(nominal(draw(level), shape.levels));
  }
  Dataset data = datasetOf(std::move(columns), labels);
  if (shape.isWeighted) {
    for (double& weight : data.weights) weight = 1 + random.below(4);
  }
  return data;
}

Value paramsOf(Value::Record fields) { return fields; }

std::string errorOf(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

bool hasCode(const Value::List& events, std::string_view code) {
  return std::ranges::any_of(events, [&](const Value& event) { return event["code"] == code; });
}

Outcome learn(const Recipe& recipe, const Dataset& data, const Run::Options& options) {
  Run run(options);
  const Value model = fitModel(recipe, data, run);
  const Value result = FittedModel(model).predict(data.features, {}, run);
  return {.model = model, .result = result, .notes = run.notes(), .steps = run.steps()};
}

Outcome cluster(const Recipe& recipe, const Dataset& data, const Run::Options& options) {
  Run run(options);
  const Value result = findClusters(recipe, data, run);
  return {.result = result, .notes = run.notes(), .steps = run.steps()};
}

}  // namespace goldpan
