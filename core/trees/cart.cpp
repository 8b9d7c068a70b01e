// Classification and regression trees with binary splits (Breiman, Friedman, Olshen and Stone
// 1984).

#include "core/trees/parameters.h"
#include "core/trees/single_tree.h"
#include "core/trees/tree_predictor.h"

namespace goldpan {
namespace {

// With the default alpha of 0 it prunes nothing, as in scikit-learn.
const Parameter kClassPruning = pruningParameter("cost-complexity");
const Parameter kTargetPruning = pruningParameter("cost-complexity", Task::kRegress);

Value fit(const Dataset& data, const Params& params, Run& run) {
  return fitTree(data, params, growthRulesOf(params), run);
}

}  // namespace

extern Algorithm cart() {
  Algorithm algorithm =
      declareTree("cart", {&kMaxDepth, &kClassPruning, &kTargetPruning},
                  {&kMinImpurityDecrease, &kClassCriterion, &kTargetCriterion, &kMissingBySide});
  algorithm.classify = algorithm.regress = {.fit = fit, .load = loadTree};
  return algorithm;
}

}  // namespace goldpan
