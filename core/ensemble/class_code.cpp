#include "core/ensemble/class_code.h"

#include "core/ensemble/assembly.h"
#include "core/ensemble/committee.h"

namespace goldpan {
namespace {

const Parameter kEstimator = estimatorParameter();

const StepEvent<int, Indexes, double> kMemberStep{"code.member",
                                                  {"member", "sides", "trainingError"}};

}  // namespace

Value fitClassCode(const Dataset& data, const Params& params,
                   const std::function<ClassCode(int classCount)>& codeFor, bool creditsSideZero,
                   Run& run) {
  const Indexes present = data.presentClasses();
  const ClassCode code = sizeOf(present) > 1 ? codeFor(sizeOf(present)) : ClassCode{{1}};

  Assembly assembly(data, chosenLearner(params), chosenCombination(params), run);
  Indexes savedCode;
  for (const Indexes& sides : code) {
    Assignment assignment{.weights = data.weights,
                          .sides = Indexes(data.classCount, Member::kNeitherSide)};
    for (int i = 0; i < sizeOf(present); ++i) assignment.sides[present[i]] = sides[i];
    for (int row = 0; row < data.rowCount(); ++row) {
      if (assignment.sides[data.labels[row]] == Member::kNeitherSide) assignment.weights[row] = 0;
    }
    assignment.creditedSides = assignment.sides;
    if (!creditsSideZero) std::ranges::replace(assignment.creditedSides, 0, Member::kNeitherSide);
    assembly.fit(assignment);
    assembly.admit(1);
    append(savedCode, assignment.sides);
    if (Recorder* recorder = run.recorder()) {
      recorder->record(
          kMemberStep(assembly.size() - 1, assignment.sides, assembly.trainingError()));
    }
    run.progress(static_cast<double>(assembly.size()) / sizeOf(code));
  }
  return std::move(assembly).save().with("code", std::move(savedCode));
}

Algorithm declareClassCode(std::string id, std::vector<const Parameter*> parameters,
                           Value (*fit)(const Dataset&, const Params&, Run&)) {
  parameters.push_back(&kEstimator);
  return {.id = std::move(id),
          .intake = {.takesNominal = true, .caresAboutScale = false},
          .intakeUnder = chosenLearnersIntake,
          .parameters = std::move(parameters),
          .steps = {&kEnsembleStartStep, &kMemberStep, &kVoteStep},
          .classify = {.fit = fit, .load = loadOverChosenLearner}};
}

}  // namespace goldpan
