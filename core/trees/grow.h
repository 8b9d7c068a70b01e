#pragma once

#include "core/base/run.h"
#include "core/data/holdout.h"
#include "core/trees/growth_rules.h"
#include "core/trees/tree.h"

namespace goldpan {

// Hunt's algorithm, depth first, on the kept rows: split each node by its best test until none can
// or may be split. With `checksSplits`, a split must also lower the held-out rows' error.
Tree growTree(const Dataset& data, const Holdout& rows, const GrowthRules& rules, bool checksSplits,
              Run& run);

}  // namespace goldpan
