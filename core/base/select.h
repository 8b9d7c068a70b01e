#pragma once

#include <span>

#include "core/base/arrays.h"

namespace goldpan {

// Finds order statistics several times faster than std::nth_element, whose comparisons are coin
// tosses to a branch predictor. It keeps its scratch space between calls.
class Selector {
 public:
  // The value that would stand at `position` if they were sorted. No NaNs.
  double at(std::span<const double> values, int position);

 private:
  Numbers below_;
  Numbers above_;
};

}  // namespace goldpan
