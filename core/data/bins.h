#pragma once

#include <span>

#include "core/data/table.h"

// Cutting a number into bins. A bin takes the values up to its edge, and the last one all above.
namespace goldpan {

Numbers equalWidthEdges(const Column& column, std::span<const double> weights, int binCount);
// Equal values share a bin, so there may be fewer. Each row that has weight counts once.
Numbers equalFrequencyEdges(const Column& column, std::span<const double> weights, int binCount);

int binOf(std::span<const double> edges, double value);

}  // namespace goldpan
