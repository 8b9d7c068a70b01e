#pragma once

#include "core/base/run.h"
#include "core/trees/growth_rules.h"
#include "core/trees/tree.h"

namespace goldpan {

// C4.5's error-based pruning (Quinlan 1993). From the bottom up, a node becomes whichever has the
// fewest estimated errors: a leaf, its heaviest branch raised to take all its rows, or itself.
void pruneByEstimatedErrors(Tree& tree, RowSet rows, const GrowthRules& rules, double confidence,
                            bool raisesSubtrees, Run& run);

}  // namespace goldpan
