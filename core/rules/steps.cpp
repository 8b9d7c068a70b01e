#include "core/rules/steps.h"

namespace goldpan {

const StepEvent<int, double, double> kRulesClassStep{"rules.class",
                                                     {"label", "positives", "negatives"}};
const StepEvent<Rule, Rules, Numbers, std::string, bool> kRulesGrowStep{
    "rules.grow", {"rule", "candidates", "scores", "measure", "tied"}};
const StepEvent<Rules, Numbers, int, bool> kRulesPruneStep{
    "rules.prune", {"versions", "scores", "chosen", "forWholeSet"}};
const StepEvent<Rule, Numbers> kRulesAddStep{"rules.add", {"rule", "bits"}};
const StepEvent<Rule, std::string, Numbers> kRulesStopStep{"rules.stop",
                                                           {"rule", "reason", "bits"}};
const StepEvent<Rules, Numbers, int> kRulesReviseStep{"rules.revise",
                                                      {"versions", "bits", "chosen"}};
const StepEvent<Rules, Numbers, int> kRulesSimplifyStep{"rules.simplify",
                                                        {"versions", "errors", "chosen"}};
const StepEvent<Rule, Numbers> kRulesDropStep{"rules.drop", {"rule", "bits"}};
const StepEvent<Indexes, bool> kRulesOrderStep{"rules.order", {"ids", "byClass"}};
const StepEvent<int, Numbers> kRulesDefaultStep{"rules.default", {"label", "counts"}};
const StepEvent<Indexes> kRulesFireStep{"rules.fire", {"rules"}};

}  // namespace goldpan
