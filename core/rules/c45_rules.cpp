// Rules from the paths of an unpruned C4.5 tree, simplified and sifted (Quinlan 1993).

#include <set>

#include "core/base/sort.h"
#include "core/base/ties.h"
#include "core/rules/class_rules.h"
#include "core/rules/rule_predictor.h"
#include "core/rules/rule_set.h"
#include "core/rules/rule_simplifier.h"
#include "core/rules/steps.h"
#include "core/trees/grow.h"
#include "core/trees/parameters.h"

namespace goldpan {
namespace {

const Parameter kConfidence{.name = "confidence",
                            .kind = ParameterKind::kReal,
                            .byDefault = 0.25,
                            .legal = {1e-9, 0.5},
                            .slider = {0.005, 0.5}};
const Parameter kSelection{.name = "selection",
                           .kind = ParameterKind::kChoice,
                           .byDefault = "description-length",
                           .choices = {"description-length", "none"}};

const StepEvent<Rule> kPathStep{"rules.path", {"rule"}};

// One for each leaf that has rows, from left to right.
Rules pathsOf(const Tree& tree) {
  Rules paths;
  std::vector<std::pair<int, Rule>> pending(1);
  while (!pending.empty()) {
    auto [node, rule] = std::move(pending.back());
    pending.pop_back();
    const Test& test = tree.nodes[node].test;
    if (tree.isLeaf(node) && node > 0 && tree.groups.weights[node] > 0) {
      rule.label = winner(tree.groups.valuesOf(node));
      rule.id = sizeOf(paths);
      paths.push_back(rule);
    }
    for (int branch = test.branchCount - 1; branch >= 0; --branch) {
      Condition condition{test.feature, Condition::Relation::kIs, 1.0 * branch};
      if (test.kind == Test::Kind::kThreshold) {
        condition = {test.feature, Condition::Relation::kAtMost, test.threshold};
        if (branch == 1) condition = condition.opposite();
      }
      pending.emplace_back(tree.nodes[node].firstChild + branch, rule).second.narrow(condition);
    }
  }
  return paths;
}

// From the lowest estimated error, with no rule twice.
Rules simplifyAll(Rules paths, RuleSimplifier& simplifier, Run& run) {
  Rules rules;
  std::set<std::pair<int, std::set<Condition>>> seen;
  for (Rule& path : paths) {
    if (Recorder* recorder = run.recorder()) {
      simplifier.shorterVersions(path);
      recorder->record(kPathStep(path));
    }
    const Rule rule = simplifier.simplify(path, run);
    if (seen.emplace(rule.label, std::set(rule.conditions.begin(), rule.conditions.end())).second) {
      rules.push_back(rule);
    } else if (Recorder* recorder = run.recorder()) {
      recorder->record(kRulesDropStep(rule, {}));
    }
    run.progress(0.3 + 0.5 * path.id / sizeOf(paths));
  }
  std::ranges::stable_sort(rules, {},
                           [&](const Rule& rule) { return tieKey(simplifier.errorRateOf(rule)); });
  return rules;
}

// The class whose rules cover the fewest rows of other classes comes first.
Rules selectByClass(const Rules& rules, const Dataset& data, bool dropsCostly, Run& run) {
  std::vector<Rules> ofClass(data.classCount);
  Numbers falsePositives;
  for (int label = 0; label < data.classCount; ++label) {
    ClassRules chosen(data, data.rowsWithWeight(), label);
    for (const Rule& rule : rules) {
      if (rule.label == label) chosen.insert(chosen.size(), chosen.entryFor(rule));
    }
    for (int before = -1; dropsCostly && chosen.size() != before;) {
      before = chosen.size();
      chosen.dropCostlyRules(0, run.recorder());
    }
    for (int place = 0; place < chosen.size(); ++place)
      ofClass[label].push_back(chosen[place].rule);
    falsePositives.push_back(tieKey(std::max(0.0, chosen.covered().negatives)));
    run.progress(0.8 + 0.2 * (label + 1) / data.classCount);
  }
  Rules list;
  for (const int label : ascendingOrder(falsePositives)) append(list, ofClass[label]);
  return list;
}

Value fit(const Dataset& data, const Params& params, Run& run) {
  const GrowthRules growth = multiwayRulesOf(params, /*usesGainRatio=*/true);
  Run growing({.onProgress = [&run](double fraction) { run.progress(0.3 * fraction); }});
  const Tree tree = growTree(data, {.kept = data.rowsWithWeight()}, growth, false, growing);

  const ErrorEstimate estimate(params.real(kConfidence), growth.followsWeka);
  RuleSimplifier simplifier(data, estimate);
  const Rules simplified = simplifyAll(pathsOf(tree), simplifier, run);
  Rules rules = selectByClass(simplified, data, params[kSelection] != "none", run);
  const auto ordering = params.choice<Ordering>(kOrdering);
  if (ordering == Ordering::kByClass) recordOrder(rules, ordering, run);
  return saveRuleSet(std::move(rules), ordering, winner(data.classWeights()), data, run);
}

}  // namespace

extern Algorithm c45Rules() {
  static const Parameter kDepth = asAdvanced(kMaxDepth);
  static const Parameter kLeafSize = asAdvanced(kMinSamplesLeaf);
  return {.id = "c45-rules",
          .intake = kRulesIntake,
          .parameters = {&kPreset, &kConfidence, &kSelection, &kOrdering, &kDepth, &kLeafSize},
          .steps = {&kPathStep, &kRulesSimplifyStep, &kRulesDropStep, &kRulesOrderStep,
                    &kRulesDefaultStep, &kRulesFireStep},
          .classify = {.fit = fit, .load = loadRuleSet}};
}

}  // namespace goldpan
