#pragma once

#include <cstdint>
#include <span>

#include "core/base/arrays.h"

namespace goldpan {

// SplitMix64 (Steele, Lea and Flood 2014) with distributions of our own. The standard library's
// differ between implementations, and a link must give the same result everywhere.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t bits() {
    state_ += 0x9e3779b97f4a7c15U;
    std::uint64_t mixed = state_;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
  }
  // In [0, 1).
  double uniform() {
    return static_cast<double>(static_cast<std::int64_t>(bits() >> 11U)) * 0x1p-53;
  }
  double uniform(double low, double high) { return low + (high - low) * uniform(); }
  // In [0, count).
  int below(int count) { return static_cast<int>(uniform() * count); }
  // Mean 0, deviation 1.
  double normal();
  // An index, with chance in proportion to its weight. `runningTotals` must end above 0.
  int weighted(std::span<const double> runningTotals);
  // Swaps a random one of the items from `place` on into that place, and returns it. Doing so at
  // each place in turn is Fisher and Yates's shuffle.
  int drawInto(std::span<std::int32_t> items, int place);
  // Different indexes in [0, total), in the order drawn.
  Indexes distinct(int count, int total);

 private:
  std::uint64_t state_;
};

}  // namespace goldpan
