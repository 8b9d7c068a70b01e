#pragma once

#include "core/data/table.h"

namespace goldpan {

// What one would ask of a column before mining it: {present, distinct, counts}, and for a number
// also {mean, deviation, quartiles, edges}. `counts` is levels or bins by classes, with the rows
// that have no class last.
Value profileOf(const Column& column, const Dataset& data, int binCount);

}  // namespace goldpan
