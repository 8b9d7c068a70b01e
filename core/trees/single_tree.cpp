#include "core/trees/single_tree.h"

#include "core/trees/error_pruning.h"
#include "core/trees/grow.h"
#include "core/trees/parameters.h"
#include "core/trees/prune.h"
#include "core/trees/steps.h"

namespace goldpan {
namespace {

const WhileSetTo kWhileErrorBased{"pruning", {"error-based"}};
const WhileSetTo kWhileHoldingOut{"pruning", {"validation-check", "reduced-error"}};

const Parameter kPruning = pruningParameter("none");
const Parameter kCcpAlpha{.name = "ccpAlpha",
                          .kind = ParameterKind::kReal,
                          .byDefault = 0,
                          .slider = {0, 0.1},
                          .appliesWhen = {"pruning", {"cost-complexity"}}};
const Parameter kConfidence{.name = "confidence",
                            .kind = ParameterKind::kReal,
                            .byDefault = 0.25,
                            .legal = {1e-9, 0.5},
                            .slider = {0.005, 0.5},
                            .onlyFor = Task::kClassify,
                            .appliesWhen = kWhileErrorBased};
const Parameter kSubtreeRaising{.name = "subtreeRaising",
                                .kind = ParameterKind::kFlag,
                                .byDefault = true,
                                .onlyFor = Task::kClassify,
                                .appliesWhen = kWhileErrorBased,
                                .isAdvanced = true};
const Parameter kLeafCharge{.name = "leafCharge",
                            .kind = ParameterKind::kReal,
                            .byDefault = 3,
                            .slider = {0, 20},
                            .onlyFor = Task::kClassify,
                            .appliesWhen = {"pruning", {"entropy"}}};
const Parameter kValidationFraction{.name = "validationFraction",
                                    .kind = ParameterKind::kReal,
                                    .byDefault = 0.3,
                                    .legal = {0, 1},
                                    .slider = {0.1, 0.6},
                                    .appliesWhen = kWhileHoldingOut};
const Parameter kValidationRows{.name = "validationRows",
                                .kind = ParameterKind::kRows,
                                .appliesWhen = kWhileHoldingOut,
                                .isAdvanced = true};

const NoteEvent<> kNothingHeldOut{"nothing-held-out", {}};

Holdout chooseRows(const Dataset& data, const Params& params, Run& run) {
  const Indexes all = data.rowsWithWeight();
  if (std::ranges::count(kWhileHoldingOut.values, params[kPruning]) == 0) return {.kept = all};
  Holdout holdout;
  if (params[kValidationRows].isNull()) {
    holdout = holdOut(data, all, params.real(kValidationFraction), run.random());
  } else {
    std::vector<bool> isNamed(data.rowCount());
    for (const Indexes& rows : params.rowLists(kValidationRows, data)) {
      for (const int row : rows) isNamed[row] = true;
    }
    for (const int row : all) (isNamed[row] ? holdout.heldOut : holdout.kept).push_back(row);
  }
  if (!holdout.kept.empty() && !holdout.heldOut.empty()) return holdout;
  run.note(kNothingHeldOut());
  return {.kept = all};
}

}  // namespace

Parameter pruningParameter(const char* byDefault, Task task) {
  Strings choices{"none", "cost-complexity", "reduced-error", "validation-check"};
  if (task == Task::kClassify) choices.insert(choices.begin() + 1, {"error-based", "entropy"});
  return {.name = "pruning",
          .kind = ParameterKind::kChoice,
          .byDefault = byDefault,
          .choices = choices,
          .onlyFor = task};
}

Algorithm declareTree(std::string id, std::vector<const Parameter*> leading,
                      const std::vector<const Parameter*>& trailing) {
  leading.insert(leading.end(),
                 {&kCcpAlpha, &kConfidence, &kSubtreeRaising, &kLeafCharge, &kValidationFraction,
                  &kValidationRows, &kMinSamplesLeaf, &kMinSamplesSplit, &kMinGain});
  append(leading, trailing);
  return {.id = std::move(id),
          .intake = {.takesNominal = true, .caresAboutScale = false},
          .intakeUnder = treeIntake,
          .parameters = std::move(leading),
          .steps = treeSteps()};
}

Value fitTree(const Dataset& data, const Params& params, const GrowthRules& rules, Run& run) {
  const Holdout rows = chooseRows(data, params, run);
  const Value& pruning = params[kPruning];
  const bool hasHeldOut = !rows.heldOut.empty();
  Tree tree = growTree(data, rows, rules, hasHeldOut && pruning == "validation-check", run);
  if (rules.followsWeka) pruneByTrainingErrors(tree, run);
  if (pruning == "error-based") {
    pruneByEstimatedErrors(tree, RowSet(data, rows.kept), rules, params.real(kConfidence),
                           params.flag(kSubtreeRaising), run);
  } else if (pruning == "entropy") {
    pruneByEntropy(tree, params.real(kLeafCharge), run);
  } else if (pruning == "cost-complexity" && params.real(kCcpAlpha) > 0) {
    pruneByCostComplexity(tree, params.real(kCcpAlpha), run);
  } else if (pruning == "reduced-error" && hasHeldOut) {
    pruneByHeldOutRows(tree, RowSet(data, rows.heldOut), run);
  }
  return tree.save(data.features.columnCount());
}

}  // namespace goldpan
