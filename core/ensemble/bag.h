#pragma once

#include "core/ensemble/base_learner.h"

// Members that each learn from their own random sample: bagging, and both kinds of forest.
namespace goldpan {

// These make parameters with this default.
Parameter memberCountParameter(int byDefault);
Parameter bootstrapParameter(bool byDefault);
Parameter maxFeaturesParameter(const Value& byDefault, std::optional<Task> onlyFor = {});

extern const Parameter kMaxSamples;
extern const Parameter kSamples;
extern const Parameter kBalanced;
extern const Parameter kPermutationImportance;

// What maxFeatures comes to. It may be more than there are.
int featureCountOf(const Params& params, const Dataset& data);

// How many times each row is in each sample that the user fixed. None if there is none.
std::vector<Indexes> givenSamples(const Params& params, const Dataset& data);

struct FeatureDraw {
  // 0 for all.
  int count = 0;
  bool withReplacement = false;
};

// Adds `outOfBag` and `permutationImportances` to an Assembly's record.
Value fitBag(const Dataset& data, const Params& params, BaseLearner learner, FeatureDraw features,
             Run& run);

std::vector<const EventType*> bagSteps();

}  // namespace goldpan
