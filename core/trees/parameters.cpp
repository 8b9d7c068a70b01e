#include "core/trees/parameters.h"

namespace goldpan {

const Parameter kMaxDepth{.name = "maxDepth", .legal = {.least = 1}, .slider = {1, 15}};
const Parameter kMinSamplesLeaf{
    .name = "minSamplesLeaf", .byDefault = 1, .legal = {.least = 1}, .slider = {1, 50}};
const Parameter kMinSamplesSplit{.name = "minSamplesSplit",
                                 .byDefault = 2,
                                 .legal = {.least = 2},
                                 .slider = {2, 100},
                                 .isAdvanced = true};
const Parameter kMinGain{.name = "minGain",
                         .kind = ParameterKind::kReal,
                         .byDefault = 0,
                         .slider = {0, 0.5},
                         .isAdvanced = true};
const Parameter kMinImpurityDecrease{.name = "minImpurityDecrease",
                                     .kind = ParameterKind::kReal,
                                     .byDefault = 0,
                                     .slider = {0, 0.1},
                                     .isAdvanced = true};
const Parameter kClassCriterion{.name = "criterion",
                                .kind = ParameterKind::kChoice,
                                .byDefault = "gini",
                                .choices = {"gini", "entropy"},
                                .onlyFor = Task::kClassify,
                                .isAdvanced = true};
const Parameter kTargetCriterion{.name = "criterion",
                                 .kind = ParameterKind::kChoice,
                                 .byDefault = "squared_error",
                                 .choices = {"squared_error"},
                                 .onlyFor = Task::kRegress,
                                 .isAdvanced = true};
const Parameter kMissingByFractions{.name = "missing",
                                    .kind = ParameterKind::kChoice,
                                    .byDefault = "fractional",
                                    .choices = {"fractional", "fill"},
                                    .isAdvanced = true};
const Parameter kMissingBySide{.name = "missing",
                               .kind = ParameterKind::kChoice,
                               .byDefault = "best-side",
                               .choices = {"best-side", "fill"},
                               .isAdvanced = true};
const Parameter kPreset{
    .name = "preset",
    .kind = ParameterKind::kChoice,
    .byDefault = "textbook",
    .choices = {"textbook", "weka"},
    .implies = {{{"weka"}, "pruning", "error-based"}, {{"weka"}, "minSamplesLeaf", 2}}};

GrowthRules growthRulesOf(const Params& params) {
  GrowthRules rules{.followsWeka = params[kPreset] == "weka",
                    .maxDepth = params.ifSet(kMaxDepth),
                    .minRowsInLeaf = params.integer(kMinSamplesLeaf),
                    .minRowsToSplit = static_cast<int>(params.ifSet(kMinSamplesSplit).value_or(2)),
                    .minGain = params.ifSet(kMinGain).value_or(0),
                    .minWeightedGain = params.ifSet(kMinImpurityDecrease).value_or(0)};
  if (params[kClassCriterion] == "entropy") rules.criterion = Criterion::kEntropy;
  if (params.task() == Task::kRegress) rules.criterion = Criterion::kSquaredError;
  return rules;
}

Intake treeIntake(const Params& params) {
  return {.takesNominal = true,
          .caresAboutScale = false,
          .takesMissing = params[kMissingBySide] != "fill",
          .countsWeights = true,
          .sortsRows = true};
}

GrowthRules multiwayRulesOf(const Params& params, bool usesGainRatio) {
  GrowthRules rules = growthRulesOf(params);
  rules.criterion = Criterion::kEntropy;
  rules.isMultiway = rules.spreadsMissing = true;
  rules.usesGainRatio = usesGainRatio;
  return rules;
}

}  // namespace goldpan
