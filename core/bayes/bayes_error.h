#pragma once

#include <optional>

#include "core/base/value.h"

namespace goldpan {

struct NormalClass {
  double mean;
  double deviation;
  // In proportion.
  double prior;
};

// For the rule that gives the class with the lower mean up to a threshold, by default the best one:
// {threshold, error, tails, bestThreshold, bayesError, xs, curves}. A tail is a class's prior times
// its share on the wrong side. The Bayes error is the least of any rule, which needs two thresholds
// if the deviations differ. `curves` is classes by `xs`: prior times density.
Value bayesError(NormalClass first, NormalClass second, std::optional<double> threshold);

}  // namespace goldpan
