#pragma once

#include <vector>

#include "core/data/table.h"

namespace goldpan {

struct Ranked {
  std::int32_t index;
  // Equal for equal values.
  std::int32_t rank;
};

// Numbers in order. Once a column is sorted, any of its rows can be sorted again as small integers.
struct Ranking {
  explicit Ranking(std::span<const double> values);

  // Rising, with the missing ones last.
  std::vector<Ranked> sorted;
  // By index.
  Indexes ranks;
  // Above every other rank.
  int missingRank = 0;
};

// Gives each numeric column its ranking.
void rankColumns(Table& table);

// Halfway between two values, and never as high as the higher one.
double thresholdBetween(double below, double above);

}  // namespace goldpan
