#include "core/base/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace goldpan {

std::uint64_t Random::bits() {
  state_ += 0x9e3779b97f4a7c15U;
  std::uint64_t mixed = state_;
  mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
  mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
  return mixed ^ (mixed >> 31U);
}

double Random::uniform() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }

double Random::uniform(double low, double high) { return low + (high - low) * uniform(); }

int Random::below(int count) { return static_cast<int>(uniform() * count); }

// Box and Muller's transform.
double Random::normal() {
  const double radius = std::sqrt(-2 * std::log(1 - uniform()));
  return radius * std::cos(2 * std::numbers::pi * uniform());
}

int Random::weighted(std::span<const double> runningTotals) {
  // In (0, total], so that it never lands on an index of weight 0.
  const double mark = (1 - uniform()) * runningTotals.back();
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
