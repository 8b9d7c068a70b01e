#pragma once

#include <map>

#include "core/base/run.h"
#include "core/rules/rule.h"
#include "core/trees/error_estimate.h"

namespace goldpan {

// Drops a rule's conditions one at a time, each time the one whose loss leaves the lowest estimated
// error rate, for as long as that rate does not rise. One condition always stays.
class RuleSimplifier {
 public:
  RuleSimplifier(const Dataset& data, const ErrorEstimate& estimate)
      : data_(data), estimate_(estimate) {}

  // Sets the rule's coverage, and gives its versions without each condition in turn.
  Rules shorterVersions(Rule& rule);
  Rule simplify(Rule rule, Run& run);
  double errorRateOf(const Rule& rule) const;

 private:
  // One for each row.
  using Bits = std::vector<std::uint64_t>;

  const Bits& rowsFailing(const Condition& condition);
  void addRows(std::uint64_t word, int place, Rule& rule) const;

  const Dataset& data_;
  const ErrorEstimate& estimate_;
  // Neighbouring leaves share most of their conditions.
  std::map<Condition, Bits> failing_;
};

}  // namespace goldpan
