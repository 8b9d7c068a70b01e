#pragma once

#include <bit>
#include <cstdint>
#include <limits>
#include <span>

#include "core/base/arrays.h"

// The one tie rule: numbers that agree to about nine digits are equal, and the first one wins.
// On paper 0.3 - 0.2 ties with 0.2 - 0.1; in doubles it does not, and rounding noise would pick
// the winner, differently for each unit of measure.
namespace goldpan {

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

inline constexpr unsigned kTieBits = 21;
inline constexpr std::uint64_t kTieMask = (std::uint64_t{1} << kTieBits) - 1;
// Numbers further apart than this, relatively, never tie.
inline constexpr double kTieTolerance = 1e-9;

// Rounds away the last bits of a number that is not negative. It never reverses an order.
inline double tieKey(double value) {
  return std::bit_cast<double>((std::bit_cast<std::uint64_t>(value) + kTieMask / 2) & ~kTieMask);
}

// A finite distance with an index in the bits that tieKey frees, so that one comparison of
// doubles means "nearer, or as near and earlier".
inline double rankKey(double distance, int index) {
  return std::bit_cast<double>(std::bit_cast<std::uint64_t>(tieKey(distance)) |
                               static_cast<std::uint64_t>(index));
}

inline int indexOfRank(double rank) {
  return static_cast<int>(std::bit_cast<std::uint64_t>(rank) & kTieMask);
}

inline double distanceOfRank(double rank) {
  return std::bit_cast<double>(std::bit_cast<std::uint64_t>(rank) & ~kTieMask);
}

// The first of the highest scores, none of which is negative.
inline int winner(std::span<const double> scores) {
  int best = 0;
  for (int i = 1; i < sizeOf(scores); ++i) {
    if (tieKey(scores[i]) > tieKey(scores[best])) best = i;
  }
  return best;
}

inline Indexes winners(const Matrix& scores) {
  Indexes best(scores.rowCount());
  for (int row = 0; row < scores.rowCount(); ++row) best[row] = winner(scores[row]);
  return best;
}

inline bool hasTiedWinner(std::span<const double> scores) {
  const int best = winner(scores);
  for (int i = best + 1; i < sizeOf(scores); ++i) {
    if (tieKey(scores[i]) == tieKey(scores[best])) return true;
  }
  return false;
}

}  // namespace goldpan
