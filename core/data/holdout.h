#pragma once

#include "core/base/random.h"
#include "core/data/table.h"

namespace goldpan {

// These rows by class, or all in one list if they have no classes.
std::vector<Indexes> strataOf(const Dataset& data, const Indexes& rows);

// Each list rises.
struct Holdout {
  Indexes kept;
  Indexes heldOut;
};

// Holds out a random share of these rows, and about that share of each class. At least one row is
// kept.
Holdout holdOut(const Dataset& data, const Indexes& rows, double fraction, Random& random);

}  // namespace goldpan
