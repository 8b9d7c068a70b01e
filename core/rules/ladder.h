#pragma once

#include <optional>

#include "core/rules/rule.h"

namespace goldpan {

// Rules that cut one number into rising stretches, as 1R's do. A large table gives thousands, so a
// row's rule is searched for, and not found by trying each.
class Ladder {
 public:
  // Nothing if the rules have any other form.
  static std::optional<Ladder> of(const Rules& rules) {
    if (sizeOf(rules) < 2 || rules[0].conditions.empty()) return std::nullopt;
    Ladder ladder(rules[0].conditions[0].feature);
    for (const Rule& rule : rules) {
      std::vector<Condition> expected;
      if (!ladder.tops_.empty())
        expected.push_back({ladder.feature_, Condition::Relation::kAbove, ladder.tops_.back()});
      if (&rule != &rules.back() && !rule.conditions.empty()) {
        ladder.tops_.push_back(rule.conditions.back().value);
        expected.push_back({ladder.feature_, Condition::Relation::kAtMost, ladder.tops_.back()});
      }
      if (rule.conditions != expected) return std::nullopt;
    }
    return std::ranges::is_sorted(ladder.tops_) ? std::optional(ladder) : std::nullopt;
  }

  // The rule that covers a row, given its value of a feature. There is none for a missing one.
  template <class ValueOf>
  std::optional<int> placeFor(const ValueOf& valueOf) const {
    const double value = valueOf(feature_);
    if (isMissing(value)) return std::nullopt;
    return static_cast<int>(std::ranges::lower_bound(tops_, value) - tops_.begin());
  }

 private:
  explicit Ladder(int feature) : feature_(feature) {}

  int feature_;
  Numbers tops_;
};

}  // namespace goldpan
