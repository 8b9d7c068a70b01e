#pragma once

#include <cmath>
#include <numbers>

namespace goldpan {

// The logarithm of a normal density's height at its mean.
inline double logPeakOf(double deviation) {
  return -std::log(deviation * std::sqrt(2 * std::numbers::pi));
}

// The share of a standard normal curve above z.
inline double upperTail(double z) { return std::erfc(z / std::numbers::sqrt2) / 2; }

}  // namespace goldpan
