#pragma once

#include "core/model/algorithm.h"
#include "core/trees/growth_rules.h"

// A bag of binary trees, each node of which tries only some of the features.
namespace goldpan {

// `own` stand after the number of trees, and include `bootstrap`.
Algorithm declareForest(std::string id, const std::vector<const Parameter*>& own,
                        Value (*fit)(const Dataset&, const Params&, Run&));

// Sets the rules' number of features to try.
Value fitForest(const Dataset& data, const Params& params, GrowthRules rules, Run& run);

}  // namespace goldpan
