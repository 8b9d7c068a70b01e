#include "core/rules/rule_pruning.h"

#include "core/base/ties.h"
#include "core/rules/steps.h"

namespace goldpan {

Rule pruneRule(const Rule& rule, const Dataset& data, Indexes heldOut, PruningAim aim, Run& run) {
  if (sizeOf(rule.conditions) < 2 || heldOut.empty()) return rule;
  Rules versions;
  Numbers scores;
  int chosen = 0;
  Rule version{.label = rule.label, .id = rule.id};
  for (const Condition& condition : rule.conditions) {
    heldOut = Rule{{condition}}.select(data.features, std::move(heldOut));
    version.conditions.push_back(condition);
    version.countIn(data, heldOut);
    const double lead = version.coverage.positives - version.coverage.negatives;
    const bool isShare = aim == PruningAim::kOwnAccuracy && !heldOut.empty();
    scores.push_back(isShare ? lead / version.coverage.total() : lead);
    versions.push_back(version);
    if (scores.back() > scores[chosen] + kTieTolerance * std::abs(scores[chosen])) {
      chosen = sizeOf(scores) - 1;
    }
  }
  if (Recorder* recorder = run.recorder()) {
    recorder->record(kRulesPruneStep(versions, scores, chosen, aim == PruningAim::kWholeSet));
  }
  return versions[chosen];
}

}  // namespace goldpan
