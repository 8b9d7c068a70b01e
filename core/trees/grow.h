#pragma once

#include <optional>

#include "core/base/run.h"
#include "core/data/table.h"
#include "core/trees/impurity.h"
#include "core/trees/tree.h"

namespace goldpan {

struct GrowthRules {
  Criterion criterion = Criterion::kGini;
  std::optional<double> maxDepth;
  int minRowsInLeaf = 1;
};

// Hunt's algorithm, depth first: split each node by its best test until none can or may be split.
Tree growTree(const Dataset& data, const GrowthRules& rules, Run& run);

}  // namespace goldpan
