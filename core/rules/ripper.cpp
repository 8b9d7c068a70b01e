// Repeated incremental pruning to produce error reduction (Cohen 1995).

#include "core/base/ties.h"
#include "core/data/holdout.h"
#include "core/rules/class_rules.h"
#include "core/rules/rule_growth.h"
#include "core/rules/rule_predictor.h"
#include "core/rules/rule_pruning.h"
#include "core/rules/rule_set.h"
#include "core/rules/steps.h"

namespace goldpan {
namespace {

const Parameter kOptimizations{
    .name = "optimizations", .byDefault = 2, .legal = {0, 100}, .slider = {0, 5}};
const Parameter kMinCoverage{
    .name = "minCoverage", .byDefault = 2, .legal = {.least = 1}, .slider = {1, 50}};
const Parameter kPruneFraction{.name = "pruneFraction",
                               .kind = ParameterKind::kReal,
                               .byDefault = 0.33,
                               .legal = {0, 0.9},
                               .slider = {0, 0.5}};
const Parameter kSpareBits{.name = "spareBits",
                           .kind = ParameterKind::kReal,
                           .byDefault = 64,
                           .slider = {0, 100},
                           .isAdvanced = true};

class Ripper {
 public:
  Ripper(const Dataset& data, const Params& params, Run& run)
      : data_(data),
        params_(params),
        run_(run),
        grower_(data, {.minCoverage = params.integer(kMinCoverage)}, run) {}

  // The work on this class takes the run's progress from `from` to `to`.
  void learn(ClassRules& rules, double from, double to) {
    if (Recorder* recorder = run_.recorder()) {
      const Coverage total = rules.total();
      recorder->record(kRulesClassStep(rules.label(), total.positives, total.negatives));
    }
    const int passCount = 1 + params_.integer(kOptimizations);
    for (int pass = 0; pass < passCount; ++pass) {
      for (int place = 0; place < rules.size(); ++place) {
        revise(rules, place);
        run_.progress(from + (to - from) * (pass + 1.0 * place / rules.size()) / passCount);
      }
      addRules(rules);
      rules.dropCostlyRules(0, run_.recorder());
    }
  }

 private:
  Holdout divide(const Indexes& rows) {
    return holdOut(data_, rows, params_.real(kPruneFraction), run_.random());
  }

  void addRules(ClassRules& rules) {
    for (double leastBits = rules.bits();; leastBits = std::min(leastBits, rules.bits())) {
      const Indexes left = rules.rowsLeftBy(0, rules.size());
      if (std::ranges::count(pick(data_.labels, left), rules.label()) == 0) return;
      const Holdout rows = divide(left);
      const Rule grown = grower_.grow({.label = rules.label(), .id = nextId_++}, rows.kept);
      Rule rule = pruneRule(grown, data_, rows.heldOut, PruningAim::kOwnAccuracy, run_);
      rule.tidy();
      rule.countIn(data_, rule.select(data_.features, left));
      rules.insert(rules.size(), rules.entryFor(rule));

      const Numbers bits{rules.bits(), leastBits};
      const char* fault = nullptr;
      if (bits[0] > leastBits + params_.real(kSpareBits)) fault = "too-long";
      if (tieKey(rule.coverage.positives) <= tieKey(rule.coverage.negatives)) fault = "inaccurate";
      if (rule.conditions.empty()) fault = "no-condition";
      if (Recorder* recorder = run_.recorder()) {
        recorder->record(fault != nullptr ? kRulesStopStep(rule, fault, bits)
                                          : kRulesAddStep(rule, bits));
      }
      if (fault == nullptr) continue;
      rules.remove(rules.size() - 1);
      return;
    }
  }

  // Sets a rule against a replacement, grown from nothing, and a revision, grown on from it. Each
  // is judged by the bits of the whole set, less any later rules that it makes needless.
  void revise(ClassRules& rules, int place) {
    const Rule original = rules[place].rule;
    const Holdout rows = divide(rules.rowsLeftBy(0, place));
    const Indexes takenLater = without(rows.heldOut, rules.rowsLeftBy(place + 1, rules.size()));
    const Indexes heldOut = without(rows.heldOut, takenLater);
    Rules versions;
    versions.push_back(original);
    for (const Rule& start : {Rule{.label = original.label, .id = original.id}, original}) {
      const Rule grown = grower_.grow(start, rows.kept);
      versions.push_back(pruneRule(grown, data_, heldOut, PruningAim::kWholeSet, run_));
      if (grown.conditions.empty()) versions.back() = original;
    }

    rules.remove(place);
    Numbers bits;
    int chosen = 0;
    for (Rule& version : versions) {
      ClassRules trial = rules;
      trial.insert(place, rules.entryFor(version));
      version = trial[place].rule;
      trial.dropCostlyRules(place + 1, nullptr);
      bits.push_back(trial.bits());
      if (bits.back() < bits[chosen] * (1 - kTieTolerance)) chosen = sizeOf(bits) - 1;
    }
    rules.insert(place, rules.entryFor(versions[chosen]));
    if (Recorder* recorder = run_.recorder())
      recorder->record(kRulesReviseStep(versions, bits, chosen));
  }

  const Dataset& data_;
  const Params& params_;
  Run& run_;
  RuleGrower grower_;
  int nextId_ = 0;
};

Value fit(const Dataset& data, const Params& params, Run& run) {
  const Indexes classes = classesFromRarest(data);
  const double learntCount = sizeOf(classes) - 1;
  Ripper ripper(data, params, run);
  Rules list;
  Indexes rows = data.rowsWithWeight();
  for (int turn = 0; turn < learntCount; ++turn) {
    ClassRules rules(data, rows, classes[turn]);
    ripper.learn(rules, turn / learntCount, (turn + 1) / learntCount);
    for (int place = 0; place < rules.size(); ++place) list.push_back(rules[place].rule);
    rows = rules.rowsLeftBy(0, rules.size());
  }
  return saveRuleSet(std::move(list), Ordering::kByClass, classes.back(), data, run);
}

}  // namespace

extern Algorithm ripper() {
  return {.id = "ripper",
          .intake = kRulesIntake,
          .parameters = {&kOptimizations, &kMinCoverage, &kPruneFraction, &kSpareBits},
          .steps = {&kRulesClassStep, &kRulesGrowStep, &kRulesPruneStep, &kRulesAddStep,
                    &kRulesStopStep, &kRulesReviseStep, &kRulesDropStep, &kRulesDefaultStep,
                    &kRulesFireStep},
          .classify = {.fit = fit, .load = loadRuleSet}};
}

}  // namespace goldpan
