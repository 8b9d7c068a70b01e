#pragma once

#include <span>

#include "core/base/arrays.h"

namespace goldpan {

// The indexes of `values` from least to greatest; equal values keep their order. No NaNs.
Indexes ascendingOrder(std::span<const double> values);

// Leaves each once, rising.
void sortAndThin(Indexes& indexes);

}  // namespace goldpan
