// Random forests, on random inputs or random combinations of them (Breiman 2001).

#include "core/ensemble/bag.h"
#include "core/ensemble/forest.h"
#include "core/trees/parameters.h"

namespace goldpan {
namespace {

const Parameter kVariant{.name = "variant",
                         .kind = ParameterKind::kChoice,
                         .byDefault = "forest-ri",
                         .choices = {"forest-ri", "forest-rc"},
                         .implies = {{{"forest-rc"}, "maxFeatures", 2}}};
const Parameter kCombinedCount{.name = "nCombined",
                               .byDefault = 3,
                               .legal = {.least = 1},
                               .slider = {1, 10},
                               .appliesWhen = {"variant", {"forest-rc"}}};
const Parameter kBootstrap = bootstrapParameter(true);

bool combines(const Params& params) { return params[kVariant] == "forest-rc"; }

// Only numbers on one scale can be added up.
Intake intakeUnder(const Params& params) {
  return combines(params) ? Intake{.needsStandardScale = true} : treeIntake(params);
}

Value fit(const Dataset& data, const Params& params, Run& run) {
  GrowthRules rules = growthRulesOf(params);
  if (combines(params)) rules.combinationSize = params.integer(kCombinedCount);
  return fitForest(data, params, rules, run);
}

}  // namespace

extern Algorithm randomForest() {
  Algorithm algorithm =
      declareForest("random-forest", {&kVariant, &kCombinedCount, &kBootstrap}, fit);
  algorithm.intakeUnder = intakeUnder;
  return algorithm;
}

}  // namespace goldpan
