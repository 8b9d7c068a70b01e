// Classification trees with binary splits (Breiman, Friedman, Olshen and Stone 1984).

#include "core/model/algorithm.h"
#include "core/trees/grow.h"
#include "core/trees/growth_steps.h"
#include "core/trees/tree_classifier.h"

namespace goldpan {
namespace {

const Parameter kCriterion{.name = "criterion",
                           .kind = ParameterKind::kChoice,
                           .byDefault = "gini",
                           .choices = {"gini", "entropy"}};
const Parameter kMaxDepth{.name = "maxDepth", .legal = {.least = 1}, .slider = {1, 15}};
const Parameter kMinSamplesLeaf{
    .name = "minSamplesLeaf", .byDefault = 1, .legal = {.least = 1}, .slider = {1, 50}};

Value fit(const Dataset& data, const Params& params, Run& run) {
  const GrowthRules rules{.criterion = params.choice<Criterion>(kCriterion),
                          .maxDepth = params.ifSet(kMaxDepth),
                          .minRowsInLeaf = params.integer(kMinSamplesLeaf)};
  return growTree(data, rules, run).save();
}

}  // namespace

extern Algorithm cart() {
  return {.id = "cart",
          .intake = {.takesNominal = true, .caresAboutScale = false},
          .parameters = {&kMaxDepth, &kMinSamplesLeaf, &kCriterion},
          .steps = {&kTreeRootStep, &kTreeSplitStep, &kTreeLeafStep, &kTreePathStep},
          .classify = {.fit = fit, .load = loadTreeClassifier}};
}

}  // namespace goldpan
