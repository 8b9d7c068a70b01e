#include "core/base/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace goldpan {

// Box and Muller's transform.
double Random::normal() {
  const double radius = std::sqrt(-2 * std::log(1 - uniform()));
  return radius * std::cos(2 * std::numbers::pi * uniform());
}

int Random::weighted(std::span<const double> runningTotals) {
  // In (0, total], so that it never lands on an index of weight 0.
  const double mark = (1 - uniform()) * runningTotals.back();
  // Where the weights are equal, as is usual, this guess is right.
  const int guess = std::min(sizeOf(runningTotals) - 1,
                             static_cast<int>(mark / runningTotals.back() * sizeOf(runningTotals)));
  if (guess > 0 && runningTotals[guess - 1] < mark && mark <= runningTotals[guess]) return guess;
  return static_cast<int>(std::ranges::lower_bound(runningTotals, mark) - runningTotals.begin());
}

int Random::drawInto(std::span<std::int32_t> items, int place) {
  std::swap(items[place], items[place + below(sizeOf(items) - place)]);
  return items[place];
}

Indexes Random::distinct(int count, int total) {
  Indexes indexes = firstIndexes(total);
  for (int place = 0; place < count; ++place) drawInto(indexes, place);
  indexes.resize(count);
  return indexes;
}

}  // namespace goldpan
