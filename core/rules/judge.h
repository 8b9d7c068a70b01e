#pragma once

#include "core/rules/rule.h"

namespace goldpan {

// How some rules fare on a table's labelled rows: {positives, negatives} for each rule; the weight
// of all the rows, of the `uncovered` ones and of those covered more than once (`overlapped`); and
// whether the rules are `exclusive` and `exhaustive`, each null if that is too hard to tell.
Value judgeRules(const Rules& rules, const Dataset& data);

}  // namespace goldpan
