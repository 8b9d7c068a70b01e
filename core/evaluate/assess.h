#pragma once

#include "core/data/table.h"
#include "core/model/decision.h"

namespace goldpan {

// How answers become classes, and what each mistake then costs: 1, unless there are `costs`.
struct Judging {
  Decision decision;
  Numbers costs;
  double beta = 1;

  // For each row: the cost of its decision, or the mean squared error.
  Numbers lossesOf(const Dataset& truth, const Matrix& answers) const;
};

// Answers about rows whose truth is known. A row may be there more than once.
struct Outcomes {
  // Only the classes or targets, and the weights.
  Dataset truth;
  Matrix answers;
  // How many different rows they are of.
  int rowCount = 0;
};

// The measures, with `interval` and each answer's `losses`. Classes add `labels`, `confusion`, and
// for each class against the rest, `aucs` and `averagePrecisions`.
Value assess(const Outcomes& outcomes, const Judging& judging);

}  // namespace goldpan
