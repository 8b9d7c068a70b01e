#pragma once

#include "core/data/table.h"

namespace goldpan {

// One decision function, f(x) = Σ βᵢ K(xᵢ, x) + b, with all that its training rows came to.
struct Machine {
  // In place of a class: all the others, or none in regression.
  static constexpr int kRest = -1;

  Value save(const Dataset& data) const;
  // Platt's, with no offset, so that a probability never contradicts the sign of f.
  void fitSteepness(const Dataset& data);

  // f > 0 speaks for the positive class.
  int positive = kRest;
  int negative = kRest;
  // Of the training table.
  Indexes places;
  // yα for a classifier, and α - α* in regression.
  Numbers betas;
  // The most that each may be in size.
  Numbers caps;
  Numbers decisions;
  double bias = 0;
  double epsilon = 0;
  // Of a linear kernel.
  Numbers weights;
  // The probability of the positive class is the logistic function of this times f.
  double steepness = 1;
};

// One for each pair of classes, or for each class against the rest; or for each target. Only their
// classes and places are set.
std::vector<Machine> planMachines(const Dataset& data, bool pairsClasses);

}  // namespace goldpan
