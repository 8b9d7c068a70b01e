#pragma once

#include "core/base/random.h"
#include "core/data/table.h"

namespace goldpan {

// Each list rises.
struct Holdout {
  Indexes kept;
  Indexes heldOut;
};

// Holds out a random share of these rows, and about that share of each class. At least one row is
// kept.
Holdout holdOut(const Dataset& data, const Indexes& rows, double fraction, Random& random);

}  // namespace goldpan
