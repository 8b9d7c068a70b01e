// Extremely randomised trees (Geurts, Ernst and Wehenkel 2006).

#include "core/ensemble/bag.h"
#include "core/ensemble/forest.h"
#include "core/trees/parameters.h"

namespace goldpan {
namespace {

const Parameter kBootstrap = bootstrapParameter(false);

Value fit(const Dataset& data, const Params& params, Run& run) {
  GrowthRules rules = growthRulesOf(params);
  rules.cutsAtRandom = true;
  return fitForest(data, params, rules, run);
}

}  // namespace

extern Algorithm extraTrees() { return declareForest("extra-trees", {&kBootstrap}, fit); }

}  // namespace goldpan
