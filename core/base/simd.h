#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>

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
