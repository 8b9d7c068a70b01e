#pragma once

#include <span>

#include "core/base/arrays.h"

namespace goldpan {

// Subtracts before squaring, so that a large offset in a column costs no digits.
inline double squaredDistance(std::span<const double> a, std::span<const double> b) {
  double total = 0;
  for (int i = 0; i < sizeOf(a); ++i) total += (a[i] - b[i]) * (a[i] - b[i]);
  return total;
}

}  // namespace goldpan
