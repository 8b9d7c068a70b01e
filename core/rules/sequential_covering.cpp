// Learn a rule, remove the rows that it covers, and repeat (Michalski 1969; Cendrowska 1987).

#include "core/base/ties.h"
#include "core/rules/rule_growth.h"
#include "core/rules/rule_predictor.h"
#include "core/rules/rule_set.h"
#include "core/rules/steps.h"

namespace goldpan {
namespace {

const Parameter kMeasure{.name = "measure",
                         .kind = ParameterKind::kChoice,
                         .byDefault = "foil",
                         .choices = ruleMeasureNames()};
const Parameter kMinCoverage{
    .name = "minCoverage", .byDefault = 1, .legal = {.least = 1}, .slider = {1, 50}};
const Parameter kMaxConditions{
    .name = "maxConditions", .legal = {.least = 1}, .slider = {1, 8}, .isAdvanced = true};

class Coverer {
 public:
  Coverer(const Dataset& data, const Params& params, double weightToCover, Run& run)
      : data_(data),
        run_(run),
        grower_(data,
                {.measure = params.choice<RuleMeasure>(kMeasure),
                 .minCoverage = params.integer(kMinCoverage),
                 .maxConditions = params.ifSet(kMaxConditions)},
                run),
        weightToCover_(weightToCover) {}

  // Returns the rows that are left. In a list by class, no later rule is asked about a covered row;
  // otherwise the negative ones must stay, to count against the next rule too.
  Indexes coverClass(int label, Indexes rows, bool removesNegatives) {
    Rule start{.label = label};
    start.countIn(data_, rows);
    if (Recorder* recorder = run_.recorder()) {
      recorder->record(kRulesClassStep(label, start.coverage.positives, start.coverage.negatives));
    }
    for (; start.coverage.positives > 0; start.countIn(data_, rows)) {
      start.id = sizeOf(rules_);
      Rule rule = grower_.grow(start, rows);
      if (!accept(rule)) break;
      Indexes covered = rule.select(data_.features, rows);
      if (!removesNegatives)
        std::erase_if(covered, [&](int row) { return data_.labels[row] != label; });
      rows = without(rows, covered);
    }
    return rows;
  }

  Rules& rules() { return rules_; }

 private:
  bool accept(Rule& rule) {
    rule.tidy();
    const bool isGood = !rule.conditions.empty() &&
                        tieKey(rule.coverage.positives) > tieKey(rule.coverage.negatives);
    if (Recorder* recorder = run_.recorder()) {
      const char* reason = rule.conditions.empty() ? "no-condition" : "inaccurate";
      recorder->record(isGood ? kRulesAddStep(rule, {}) : kRulesStopStep(rule, reason, {}));
    }
    if (!isGood) return false;
    rules_.push_back(rule);
    coveredWeight_ += rule.coverage.positives;
    run_.progress(coveredWeight_ / weightToCover_);
    return true;
  }

  const Dataset& data_;
  Run& run_;
  RuleGrower grower_;
  Rules rules_;
  double weightToCover_;
  double coveredWeight_ = 0;
};

Value fit(const Dataset& data, const Params& params, Run& run) {
  const auto ordering = params.choice<Ordering>(kOrdering);
  const bool isByClass = ordering == Ordering::kByClass;
  Indexes classes = classesFromRarest(data);
  const int commonest = classes.back();
  if (isByClass) classes.pop_back();

  Coverer coverer(data, params, sum(pick(data.classWeights(), classes)), run);
  Indexes rows = data.rowsWithWeight();
  for (const int label : classes) {
    Indexes left = coverer.coverClass(label, rows, isByClass);
    if (isByClass) rows = std::move(left);
  }
  return saveRuleSet(std::move(coverer.rules()), ordering, commonest, data, run);
}

}  // namespace

extern Algorithm sequentialCovering() {
  return {.id = "sequential-covering",
          .intake = kRulesIntake,
          .parameters = {&kMeasure, &kOrdering, &kMinCoverage, &kMaxConditions},
          .steps = {&kRulesClassStep, &kRulesGrowStep, &kRulesAddStep, &kRulesStopStep,
                    &kRulesOrderStep, &kRulesDefaultStep, &kRulesFireStep},
          .classify = {.fit = fit, .load = loadRuleSet}};
}

}  // namespace goldpan
