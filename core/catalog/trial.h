#pragma once

#include <optional>

#include "core/catalog/pipeline.h"
#include "core/evaluate/assess.h"
#include "core/evaluate/damage.h"

namespace goldpan {

// One fit, and its answers about rows that it has not seen.
struct Trial {
  // Rising, perhaps with repeats.
  Indexes training;
  // Of those, drawn at random with the classes in proportion.
  double trainingShare = 1;
  // The rows to answer about, of the data or else of `otherTable`.
  Indexes asked;
  std::optional<Table> otherTable;
  // If given, the training rows are scored too.
  std::optional<Judging> judging;
  Damage damage;
};

// {answers, trainingCount, trainingError, leafCount, fitTime, predictTime, modelSize}, in
// milliseconds and bytes.
Value runTrial(const Recipe& recipe, Dataset data, const Trial& trial, Run& run);

}  // namespace goldpan
