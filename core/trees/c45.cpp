// Trees by gain ratio (Quinlan 1993).

#include "core/trees/parameters.h"
#include "core/trees/single_tree.h"
#include "core/trees/tree_predictor.h"

namespace goldpan {
namespace {

const Parameter kPruning = pruningParameter("none");

Value fit(const Dataset& data, const Params& params, Run& run) {
  return fitTree(data, params, multiwayRulesOf(params, /*usesGainRatio=*/true), run);
}

}  // namespace

extern Algorithm c45() {
  Algorithm algorithm =
      declareTree("c45", {&kPreset, &kMaxDepth, &kPruning}, {&kMissingByFractions});
  algorithm.classify = {.fit = fit, .load = loadTree};
  return algorithm;
}

}  // namespace goldpan
