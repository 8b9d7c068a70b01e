#pragma once

#include "core/cluster/density/density.h"

namespace goldpan {

// How two rows stand to each other: {distance, eps, isCore, chain}. The chain is a shortest one
// from the first to the second, in which each link is within eps and has a core row at an end, and
// every row between is a core row. It is empty if they are not density-connected.
Value densityReach(const Distances& distances, const Numbers& weights, DensityRule rule, int from,
                   int to, Run& run);

}  // namespace goldpan
