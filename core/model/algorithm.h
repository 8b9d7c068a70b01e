#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/base/run.h"
#include "core/data/preprocessor.h"
#include "core/model/classifier.h"
#include "core/model/params.h"

namespace goldpan {

// A fitted model is plain data. Predicting always goes through `load`, so a model that was sent
// to another worker cannot differ from a fresh one.
struct ClassifyTask {
  Value (*fit)(const Dataset& data, const Params& params, Run& run) = nullptr;
  std::unique_ptr<Classifier> (*load)(const Value& structure) = nullptr;
};

// Returns a record with `labels`, `clusterCount`, and whatever else the method finds.
using ClusterTask = Value (*)(const Dataset& data, const Params& params, Run& run);

// All that the rest of Goldpan knows about an algorithm.
struct Algorithm {
  std::string id;
  Intake intake;
  std::vector<const Parameter*> parameters;
  std::vector<const EventType*> steps;
  ClassifyTask classify;
  ClusterTask cluster = nullptr;
};

}  // namespace goldpan
