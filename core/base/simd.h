#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <numbers>

#include "core/base/ties.h"

// Compiler vector types, which give one source for WebAssembly and native builds. Besides doing two
// things at once, they choose without branching; WebAssembly engines branch on scalar doubles.
namespace goldpan {

using Pair = double __attribute__((vector_size(16)));
// What comparing pairs gives: -1 where it holds and 0 elsewhere.
using PairMask = decltype(Pair{} < Pair{});

inline Pair both(double value) { return Pair{value, value}; }

inline Pair loadPair(const double* values) {
  Pair pair;
  std::memcpy(&pair, values, sizeof pair);
  return pair;
}

inline void storePair(double* values, Pair pair) { std::memcpy(values, &pair, sizeof pair); }

inline Pair lesser(Pair a, Pair b) { return b < a ? b : a; }
inline Pair greater(Pair a, Pair b) { return a < b ? b : a; }
inline Pair squareRoot(Pair pair) { return Pair{std::sqrt(pair[0]), std::sqrt(pair[1])}; }

// Within 1e-14, for powers up to 700, and the same bits on every machine.
inline Pair exponential(Pair power) {
  // Adding this rounds to a whole number, and leaves that in the lowest bits.
  constexpr double kRounder = 0x1.8p52;
  // In two parts, the first short enough that its multiples are exact.
  constexpr double kLn2High = 355.0 / 512;
  constexpr double kLn2Low = -2.1219444005469058277e-4;
  const Pair x = greater(power, both(-700));
  const Pair shifted = x * std::numbers::log2e + kRounder;
  const Pair twos = shifted - kRounder;
  const Pair r = x - twos * kLn2High - twos * kLn2Low;
  const Pair r2 = r * r;
  const Pair r4 = r2 * r2;
  const Pair low = (1 + r) + r2 * (1.0 / 2 + r * (1.0 / 6));
  const Pair middle = (1.0 / 24 + r * (1.0 / 120)) + r2 * (1.0 / 720 + r * (1.0 / 5040));
  const Pair high =
      (1.0 / 40320 + r * (1.0 / 362880)) + r2 * (1.0 / 3628800 + r * (1.0 / 39916800));
  const Pair series = low + r4 * (middle + r4 * high);
  return std::bit_cast<Pair>(std::bit_cast<PairMask>(series) +
                             (std::bit_cast<PairMask>(shifted) << 52));
}

// Within 1e-15, for numbers from 0 to 1: the series of 2 artanh(x / (2 + x)).
inline Pair logarithmOfOnePlus(Pair x) {
  const Pair z = x / (2 + x);
  const Pair z2 = z * z;
  const Pair z4 = z2 * z2;
  Pair series{};
  for (int power = 29; power > 0; power -= 4)
    series = series * z4 + (1.0 / power + z2 * (1.0 / (power + 2)));
  return 2 * z * series;
}

inline double highestOf(std::span<const double> values) {
  Pair highest = both(-kInfinity);
  for (const double value : values) highest = greater(highest, both(value));
  return highest[0];
}

// Replaces each value, two at a time.
template <class Change>
void changeInPairs(std::span<double> values, Change change) {
  std::size_t i = 0;
  for (; i + 1 < values.size(); i += 2) storePair(&values[i], change(loadPair(&values[i])));
  if (i < values.size()) values[i] = change(both(values[i]))[0];
}

// Replaces each value by its combination with the other at its place.
template <class Combine>
void combineInPairs(std::span<double> values, std::span<const double> others, Combine combine) {
  std::size_t i = 0;
  for (; i + 1 < values.size(); i += 2)
    storePair(&values[i], combine(loadPair(&values[i]), loadPair(&others[i])));
  if (i < values.size()) values[i] = combine(both(values[i]), both(others[i]))[0];
}

inline Pair logistic(Pair x) { return 1 / (1 + exponential(lesser(-x, both(700)))); }
inline double logistic(double x) { return logistic(both(x))[0]; }
inline Pair hyperbolicTangent(Pair x) { return 2 * logistic(2 * x) - 1; }

using FloatQuad = float __attribute__((vector_size(16)));
using Quad = std::int32_t __attribute__((vector_size(16)));

inline Quad loadQuad(const std::int32_t* values) {
  Quad quad;
  std::memcpy(&quad, values, sizeof quad);
  return quad;
}

// Zero where the mask does not hold.
inline Pair where(PairMask mask, Pair pair) {
  return std::bit_cast<Pair>(mask & std::bit_cast<PairMask>(pair));
}

// rankKey for two distances. An infinite one must come with the index 0.
inline Pair rankKeys(Pair distances, PairMask indexes) {
  constexpr auto kMask = static_cast<std::int64_t>(kTieMask);
  return std::bit_cast<Pair>(((std::bit_cast<PairMask>(distances) + kMask / 2) & ~kMask) | indexes);
}

}  // namespace goldpan
