#pragma once

#include "core/ensemble/member.h"
#include "core/model/algorithm.h"

namespace goldpan {

// What makes an ensemble's members.
struct BaseLearner {
  std::function<Value(const Dataset& data, Run& run)> fit;
  LoadMember load;
  // See Intake::sortsRows.
  bool skipsWeightlessRows = false;
};

// Any algorithm of the catalog. If `treeDepth` is given, it is a tree's default depth.
Parameter estimatorParameter(const Value& treeDepth = {}, std::optional<Task> onlyFor = {});
// Hard or soft, with this default.
Parameter votingParameter(const char* byDefault);

// These read the parameters above.
BaseLearner chosenLearner(const Params& params);
Intake chosenLearnersIntake(const Params& params);
std::unique_ptr<Predictor> loadOverChosenLearner(const Value& structure, const Params& params);
// The mean, for a regressor.
Combination chosenCombination(const Params& params);

}  // namespace goldpan
