#include "core/base/select.h"

#include <algorithm>
#include <array>

#include "core/base/random.h"
#include "core/base/simd.h"

namespace goldpan {
namespace {

constexpr int kMostForCounting = 20;

// The greatest value with at most `position` below it.
double selectByCounting(std::span<const double> values, int position) {
  const int last = sizeOf(values) - 1;
  Pair found = both(-kInfinity);
  for (int start = 0; start <= last; start += 4) {
    const auto at = [&](int offset) { return values[std::min(start + offset, last)]; };
    const std::array<Pair, 2> candidates{Pair{at(0), at(1)}, Pair{at(2), at(3)}};
    std::array<PairMask, 2> below{};
    for (const double value : values) {
      for (int i = 0; i < 2; ++i) below[i] -= both(value) < candidates[i];
    }
    for (int i = 0; i < 2; ++i)
      found = below[i] <= position ? greater(found, candidates[i]) : found;
  }
  return greater(found, both(found[1]))[0];
}

// The median of three drawn by chance, so that no order of the values is a slow one.
double pivotOf(std::span<const double> values, Random& random) {
  const auto draw = [&] { return both(values[random.below(sizeOf(values))]); };
  const Pair a = draw();
  const Pair b = draw();
  return greater(lesser(a, b), lesser(greater(a, b), draw()))[0];
}

}  // namespace

double Selector::at(std::span<const double> values, int position) {
  if (below_.size() < values.size()) {
    below_.resize(values.size());
    above_.resize(values.size());
  }
  Random random(0);
  while (sizeOf(values) > kMostForCounting) {
    const double pivot = pivotOf(values, random);
    // `values` may be one of the two buffers; writing never overtakes reading.
    double* below = below_.data();
    double* above = above_.data();
    for (const double value : values) {
      *below = value;
      *above = value;
      below += value < pivot ? 1 : 0;
      above += value > pivot ? 1 : 0;
    }
    const std::span<const double> lower(below_.data(), below);
    const std::span<const double> upper(above_.data(), above);
    const int firstAbove = sizeOf(values) - sizeOf(upper);
    if (position >= sizeOf(lower) && position < firstAbove) return pivot;
    values = position < firstAbove ? lower : upper;
    if (position >= firstAbove) position -= firstAbove;
  }
  return selectByCounting(values, position);
}

}  // namespace goldpan
