#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/catalog/pipeline.h"

namespace goldpan {

Column numeric(Numbers values);
Column nominal(Numbers values, int levelCount);
Dataset datasetOf(std::vector<Column> columns, Indexes labels = {});

// The same rows, to regress: each target is the class plus noise.
Dataset withTargets(Dataset data, int targetCount, Random& random);

struct RandomTable {
  int rows = 60;
  int numericColumns = 2;
  int nominalColumns = 0;
  int levels = 4;
  int classes = 3;
  // If positive, values are whole numbers below it, which makes many ties.
  int grid = 0;
  double missingShare = 0;
  bool isWeighted = false;
};

Dataset randomDataset(const RandomTable& shape, Random& random);

Value paramsOf(Value::Record fields);
// The code of the error that it throws, or "no error".
std::string errorOf(const std::function<void()>& work);
bool hasCode(const Value::List& events, std::string_view code);

// Everything that a run gave. For a model, `result` is its prediction on the training rows.
struct Outcome {
  Value model;
  Value result;
  Value::List notes;
  Value::List steps;
};

Outcome learn(const Recipe& recipe, const Dataset& data, const Run::Options& options = {});
Outcome cluster(const Recipe& recipe, const Dataset& data, const Run::Options& options = {});

}  // namespace goldpan
