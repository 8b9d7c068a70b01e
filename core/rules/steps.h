#pragma once

#include "core/base/event.h"
#include "core/rules/rule.h"

// Played back in order, these rebuild the list of rules as it stood at any moment. In each, a
// rule's coverage is among the rows that the step weighed it on.
namespace goldpan {

extern const StepEvent<int, double, double> kRulesClassStep;
// Each candidate holds only the condition that would be added. The first was.
extern const StepEvent<Rule, Rules, Numbers, std::string, bool> kRulesGrowStep;
extern const StepEvent<Rules, Numbers, int, bool> kRulesPruneStep;
extern const StepEvent<Rule, Numbers> kRulesAddStep;
extern const StepEvent<Rule, std::string, Numbers> kRulesStopStep;
extern const StepEvent<Rules, Numbers, int> kRulesReviseStep;
// The rule as it is, and then without each condition in turn.
extern const StepEvent<Rules, Numbers, int> kRulesSimplifyStep;
// With no bits, it repeated another.
extern const StepEvent<Rule, Numbers> kRulesDropStep;
extern const StepEvent<Indexes, bool> kRulesOrderStep;
extern const StepEvent<int, Numbers> kRulesDefaultStep;
// The places of the rules that cover a row.
extern const StepEvent<Indexes> kRulesFireStep;

}  // namespace goldpan
