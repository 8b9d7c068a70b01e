#pragma once

#include "core/base/run.h"
#include "core/cluster/distances.h"

namespace goldpan {

// The correlation, over all pairs of rows, between their distance and the height at which they
// first share a cluster (Sokal and Rohlf 1962). Null if either is the same for every pair.
Value copheneticCorrelation(const Distances& distances, const Matrix& merges, Run& run);

}  // namespace goldpan
