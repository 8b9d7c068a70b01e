// Trees by information gain, with a branch for each level (Quinlan 1986).

#include "core/trees/parameters.h"
#include "core/trees/single_tree.h"
#include "core/trees/tree_predictor.h"

namespace goldpan {
namespace {

const Parameter kPruning = pruningParameter("none");

Value fit(const Dataset& data, const Params& params, Run& run) {
  return fitTree(data, params, multiwayRulesOf(params, /*usesGainRatio=*/false), run);
}

}  // namespace

extern Algorithm id3() {
  Algorithm algorithm = declareTree("id3", {&kMaxDepth, &kPruning}, {&kMissingByFractions});
  algorithm.classify = {.fit = fit, .load = loadTree};
  return algorithm;
}

}  // namespace goldpan
