#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/base/run.h"
#include "core/data/preprocessor.h"
#include "core/model/params.h"
#include "core/model/predictor.h"

namespace goldpan {

// A fitted model is plain data. Predicting always goes through `load`, so a model that was sent
// to another worker cannot differ from a fresh one.
struct Learning {
  Value (*fit)(const Dataset& data, const Params& params, Run& run) = nullptr;
  std::unique_ptr<Predictor> (*load)(const Value& structure, const Params& params) = nullptr;
};

// Returns a record with `labels`, `clusterCount`, and whatever else the method finds.
using ClusterTask = Value (*)(const Dataset& data, const Params& params, Run& run);

// All that the rest of Goldpan knows about an algorithm.
struct Algorithm {
  std::string id;
  Intake intake;
  // For one whose parameters change what it takes. Fits go by it, and the catalog by `intake`.
  Intake (*intakeUnder)(const Params& params) = nullptr;
  std::vector<const Parameter*> parameters;
  std::vector<const EventType*> steps;
  Learning classify;
  Learning regress;
  ClusterTask cluster = nullptr;

  const Learning& learning(Task task) const { return task == Task::kRegress ? regress : classify; }
  bool performs(Task task) const {
    return task == Task::kCluster ? cluster != nullptr : learning(task).fit != nullptr;
  }
};

}  // namespace goldpan
