#pragma once

#include "core/model/algorithm.h"
#include "core/rules/rule.h"

namespace goldpan {

// In the order of kOrdering's choices.
enum class Ordering : std::uint8_t { kByClass, kByRule, kVoting };
extern const Parameter kOrdering;

inline constexpr Intake kRulesIntake{.takesNominal = true,
                                     .caresAboutScale = false,
                                     .takesMissing = true,
                                     .countsWeights = true,
                                     .sortsRows = true};

// The classes that have rows, from the lightest.
Indexes classesFromRarest(const Dataset& data);

// Ends a fit: counts each rule on all the training rows, sorts them if they go by rule, and adds
// the default rule. That names the heaviest class among the rows that no rule covers, or else
// `fallback`.
Value saveRuleSet(Rules rules, Ordering ordering, int fallback, const Dataset& data, Run& run);

// Records the list's new order.
void recordOrder(const Rules& rules, Ordering ordering, Run& run);

}  // namespace goldpan
