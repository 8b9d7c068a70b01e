#include "core/catalog/catalog.h"

#include "core/base/limits.h"
#include "core/data/shapes.h"

namespace goldpan {

#define GOLDPAN_ALGORITHM(declare) Algorithm declare();
#include "core/catalog/algorithms.def"
#undef GOLDPAN_ALGORITHM

const std::vector<Algorithm>& algorithms() {
  static const std::vector<Algorithm> kAlgorithms{
#define GOLDPAN_ALGORITHM(declare) declare(),
#include "core/catalog/algorithms.def"
#undef GOLDPAN_ALGORITHM
  };
  return kAlgorithms;
}

namespace {

const ErrorEvent<std::string, std::string, Strings> kUnknownAlgorithm{
    "unknown-algorithm", {"algorithm", "task", "known"}};

Value describe(const Algorithm& algorithm) {
  Value::List tasks;
  for (const Task task : kTasks) {
    if (algorithm.performs(task)) tasks.emplace_back(nameOf(task));
  }
  Value::List parameters;
  for (const Parameter* parameter : algorithm.parameters)
    parameters.push_back(parameter->describe());
  Value::List steps;
  for (const EventType* step : algorithm.steps) steps.emplace_back(step->code());
  return Value::record()
      .with("id", algorithm.id)
      .with("tasks", tasks)
      .with("takesNominal", algorithm.intake.takesNominal)
      .with("caresAboutScale", algorithm.intake.caresAboutScale)
      .with("caresAboutSize", algorithm.intake.caresAboutSize)
      .with("readsCounts", algorithm.intake.readsCounts)
      .with("parameters", parameters)
      .with("steps", steps);
}

}  // namespace

const Algorithm& findAlgorithm(std::string_view id, Task task) {
  Strings known;
  for (const Algorithm& algorithm : algorithms()) {
    if (!algorithm.performs(task)) continue;
    if (algorithm.id == id) return algorithm;
    known.push_back(algorithm.id);
  }
  throw Error(kUnknownAlgorithm(std::string(id), nameOf(task), known));
}

Value describeCatalog() {
  Value::List described;
  for (const Algorithm& algorithm : algorithms()) described.push_back(describe(algorithm));
  Value::List events;
  for (const EventType* event : EventType::all()) events.push_back(event->describe());
  return Value::record()
      .with("algorithms", described)
      .with("events", events)
      .with("shapes", shapeNames())
      .with("limits", describeLimits());
}

}  // namespace goldpan
