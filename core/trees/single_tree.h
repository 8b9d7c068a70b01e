#pragma once

#include "core/model/algorithm.h"
#include "core/trees/growth_rules.h"

// What ID3, C4.5 and CART share: a tree that is grown and then pruned, in any of the ways.
namespace goldpan {

// The choice of pruning, with this default.
Parameter pruningParameter(const char* byDefault, Task task = Task::kClassify);

// `leading` has that choice among them. The parameters of pruning and the finer ones of growth
// follow.
Algorithm declareTree(std::string id, std::vector<const Parameter*> leading,
                      const std::vector<const Parameter*>& trailing);

Value fitTree(const Dataset& data, const Params& params, const GrowthRules& rules, Run& run);

}  // namespace goldpan
