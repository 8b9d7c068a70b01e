#pragma once

#include "core/model/params.h"
#include "core/trees/growth_rules.h"

// The parameters of growth that trees, forests and rules from trees share.
namespace goldpan {

extern const Parameter kMaxDepth;
extern const Parameter kMinSamplesLeaf;
extern const Parameter kMinSamplesSplit;
extern const Parameter kMinGain;
extern const Parameter kMinImpurityDecrease;
extern const Parameter kClassCriterion;
extern const Parameter kTargetCriterion;
// For trees with a branch for each level, and for binary ones.
extern const Parameter kMissingByFractions;
extern const Parameter kMissingBySide;
extern const Parameter kPreset;

// From whichever of them the algorithm has.
GrowthRules growthRulesOf(const Params& params);
Intake treeIntake(const Params& params);

// ID3's, or with the gain ratio C4.5's.
GrowthRules multiwayRulesOf(const Params& params, bool usesGainRatio);

}  // namespace goldpan
