#pragma once

#include <span>

#include "core/data/table.h"

namespace goldpan {

// Statistics of the cells that are present and have weight. With no such cell, they are all 0.
struct Summary {
  // The weighted mean, or the weighted mode of a nominal column.
  double center = 0;
  // The population's: divided by n.
  double deviation = 0;
  double least = 0;
  double greatest = 0;
};

Summary summarize(const Column& column, std::span<const double> weights);
Summary summarizeTarget(const Dataset& data, int target);

// Of the cells that are present; 0 if there is none.
double median(const Column& column);

// The cells that are present and have weight.
Numbers sortedValues(const Column& column, std::span<const double> weights);
// The value with `part` of every `whole` rows at or below it. Where that share ends between two
// rows it is midway, as a median is. 0 < part < whole.
double quantile(std::span<const double> sorted, int part, int whole);

}  // namespace goldpan
