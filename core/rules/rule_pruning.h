#pragma once

#include "core/base/run.h"
#include "core/rules/rule.h"

namespace goldpan {

// What RIPPER wants of a rule on rows that it did not grow on.
enum class PruningAim : std::uint8_t {
  // The greatest (p - n) / (p + n).
  kOwnAccuracy,
  // The fewest errors of the whole set, on rows that no other rule covers: the greatest p - n.
  kWholeSet,
};

// Cuts off the last conditions, as many as serve the aim best. Of equal rules the shorter wins.
Rule pruneRule(const Rule& rule, const Dataset& data, Indexes heldOut, PruningAim aim, Run& run);

}  // namespace goldpan
