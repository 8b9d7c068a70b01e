#include "core/ensemble/base_learner.h"

#include "core/ensemble/committee.h"

namespace goldpan {
namespace {

const Parameter kEstimator = estimatorParameter();
const Parameter kVoting = votingParameter("hard");

}  // namespace

Parameter estimatorParameter(const Value& treeDepth, std::optional<Task> onlyFor) {
  Parameter estimator{.name = "estimator",
                      .kind = ParameterKind::kLearner,
                      .byDefault = "cart",
                      .onlyFor = onlyFor};
  if (!treeDepth.isNull())
    estimator.implies = {{{"id3", "c45", "cart"}, "estimator.maxDepth", treeDepth}};
  return estimator;
}

Parameter votingParameter(const char* byDefault) {
  return {.name = "voting",
          .kind = ParameterKind::kChoice,
          .byDefault = byDefault,
          .choices = {"hard", "soft"},
          .onlyFor = Task::kClassify,
          .isAdvanced = true};
}

BaseLearner chosenLearner(const Params& params) {
  const Params& base = params.learner(kEstimator);
  return {.fit = [&base](const Dataset& data,
                         Run& run) { return base.learning().fit(data, base, run); },
          .load = [&base](const Value& structure) { return base.learning().load(structure, base); },
          .skipsWeightlessRows = base.intake().sortsRows};
}

Intake chosenLearnersIntake(const Params& params) { return params.learner(kEstimator).intake(); }

std::unique_ptr<Predictor> loadOverChosenLearner(const Value& structure, const Params& params) {
  return loadCommittee(structure, chosenLearner(params).load);
}

Combination chosenCombination(const Params& params) {
  return params.task() == Task::kRegress ? Combination::kMean : params.choice<Combination>(kVoting);
}

}  // namespace goldpan
