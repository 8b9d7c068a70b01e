// Bootstrap aggregating (Breiman 1996), with pasting and random subspaces as its other settings.

#include "core/ensemble/bag.h"

namespace goldpan {
namespace {

const Parameter kMemberCount = memberCountParameter(10);
const Parameter kBootstrap = bootstrapParameter(true);
const Parameter kMaxFeatures = maxFeaturesParameter({});
const Parameter kBootstrapFeatures{.name = "bootstrapFeatures",
                                   .kind = ParameterKind::kFlag,
                                   .byDefault = false,
                                   .isAdvanced = true};
const Parameter kVoting = votingParameter("hard");
const Parameter kEstimator = estimatorParameter();

Value fit(const Dataset& data, const Params& params, Run& run) {
  const FeatureDraw features{.count = featureCountOf(params, data),
                             .withReplacement = params.flag(kBootstrapFeatures)};
  return fitBag(data, params, chosenLearner(params), features, run);
}

}  // namespace

extern Algorithm bagging() {
  const Learning learning{.fit = fit, .load = loadOverChosenLearner};
  return {
      .id = "bagging",
      .intake = {.takesNominal = true, .caresAboutScale = false},
      .intakeUnder = chosenLearnersIntake,
      .parameters = {&kMemberCount, &kMaxFeatures, &kMaxSamples, &kBootstrap, &kBootstrapFeatures,
                     &kBalanced, &kSamples, &kVoting, &kPermutationImportance, &kEstimator},
      .steps = bagSteps(),
      .classify = learning,
      .regress = learning};
}

}  // namespace goldpan
