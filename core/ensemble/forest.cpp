#include "core/ensemble/forest.h"

#include "core/ensemble/bag.h"
#include "core/ensemble/committee.h"
#include "core/trees/grow.h"
#include "core/trees/parameters.h"
#include "core/trees/tree_predictor.h"

namespace goldpan {
namespace {

const Parameter kMemberCount = memberCountParameter(100);
const Parameter kFeaturesToClassify = maxFeaturesParameter("sqrt", Task::kClassify);
const Parameter kFeaturesToRegress = maxFeaturesParameter({}, Task::kRegress);
const Parameter kVoting = votingParameter("hard");

LoadMember treeLoader(const Params& params) {
  return [&params](const Value& structure) { return loadTree(structure, params); };
}

std::unique_ptr<Predictor> load(const Value& structure, const Params& params) {
  return loadCommittee(structure, treeLoader(params));
}

}  // namespace

Algorithm declareForest(std::string id, const std::vector<const Parameter*>& own,
                        Value (*fit)(const Dataset&, const Params&, Run&)) {
  static const Parameter kLeafSize = asAdvanced(kMinSamplesLeaf);
  std::vector<const Parameter*> parameters{&kMemberCount};
  append(parameters, own);
  parameters.insert(parameters.end(),
                    {&kFeaturesToClassify, &kFeaturesToRegress, &kMaxDepth, &kLeafSize,
                     &kMinSamplesSplit, &kMinImpurityDecrease, &kClassCriterion, &kTargetCriterion,
                     &kMissingBySide, &kMaxSamples, &kBalanced, &kVoting, &kPermutationImportance});
  return {.id = std::move(id),
          .intake = {.takesNominal = true, .caresAboutScale = false},
          .intakeUnder = treeIntake,
          .parameters = std::move(parameters),
          .steps = bagSteps(),
          .classify = {.fit = fit, .load = load},
          .regress = {.fit = fit, .load = load}};
}

Value fitForest(const Dataset& data, const Params& params, GrowthRules rules, Run& run) {
  rules.triedCount = featureCountOf(params, data);
  const auto grow = [&rules](const Dataset& sample, Run& own) {
    return growTree(sample, {.kept = sample.rowsWithWeight()}, rules, false, own)
        .save(sample.features.columnCount());
  };
  return fitBag(data, params,
                {.fit = grow, .load = treeLoader(params), .skipsWeightlessRows = true}, {}, run);
}

}  // namespace goldpan
