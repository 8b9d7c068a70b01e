#pragma once

#include <optional>

#include "core/rules/rule.h"

// What holds of a set of rules for every row that there could be, missing cells aside. Each gives
// nothing where the answer would take too long.
namespace goldpan {

// Whether no row could fire two rules.
std::optional<bool> areMutuallyExclusive(const Rules& rules, const Table& table);

// Whether every row would fire some rule.
std::optional<bool> areExhaustive(const Rules& rules, const Table& table);

}  // namespace goldpan
