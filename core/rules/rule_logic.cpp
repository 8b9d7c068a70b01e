#include "core/rules/rule_logic.h"

#include <algorithm>

#include "core/base/ties.h"

namespace goldpan {
namespace {

using Conditions = std::vector<Condition>;

// In conditions looked at. Covering a space with boxes is coNP-complete.
constexpr double kMostWork = 2e7;

// All are about one column, and sorted.
bool canAllHoldIn(std::span<const Condition> conditions, const Column& column) {
  const auto isSatisfiedBy = [conditions](double value) {
    return std::ranges::all_of(conditions,
                               [value](const Condition& each) { return each.holdsFor(value); });
  };
  const auto equality =
      std::ranges::find(conditions, Condition::Relation::kIs, &Condition::relation);
  if (equality != conditions.end()) return isSatisfiedBy(equality->value);
  if (column.isNominal()) return sizeOf(conditions) < column.levelCount;
  // If any number will do, then so will one at or just beside a threshold.
  return std::ranges::any_of(conditions, [&](const Condition& each) {
    return isSatisfiedBy(each.value) || isSatisfiedBy(std::nextafter(each.value, kInfinity)) ||
           isSatisfiedBy(std::nextafter(each.value, -kInfinity));
  });
}

class Prover {
 public:
  explicit Prover(const Table& table) : table_(table) {}

  bool hasGivenUp() const { return work_ > kMostWork; }

  bool canAllHold(const Conditions& some, std::span<const Condition> more) {
    all_ = some;
    append(all_, more);
    for (Condition& condition : all_) condition.takesMissing = false;
    work_ += sizeOf(all_) + 1;
    std::ranges::sort(all_);
    all_.erase(std::ranges::unique(all_).begin(), all_.end());
    for (auto begin = all_.begin(); begin != all_.end();) {
      const auto end = std::ranges::upper_bound(all_, begin->feature, {}, &Condition::feature);
      if (!canAllHoldIn({begin, end}, table_.columns[begin->feature])) return false;
      begin = end;
    }
    return true;
  }

 private:
  const Table& table_;
  Conditions all_;
  double work_ = 0;
};

}  // namespace

std::optional<bool> areMutuallyExclusive(const Rules& rules, const Table& table) {
  Prover prover(table);
  for (int later = 1; later < sizeOf(rules); ++later) {
    for (int earlier = 0; earlier < later; ++earlier) {
      if (prover.canAllHold(rules[earlier].conditions, rules[later].conditions)) return false;
    }
    if (prover.hasGivenUp()) return std::nullopt;
  }
  return true;
}

// Takes each rule in turn out of what is left of the space. What a rule leaves of a box is a box
// for each of its conditions: that one fails, and those before it hold.
std::optional<bool> areExhaustive(const Rules& rules, const Table& table) {
  Prover prover(table);
  std::vector<std::pair<Rule, int>> pending(1);
  while (!pending.empty()) {
    auto [box, place] = std::move(pending.back());
    pending.pop_back();
    while (place < sizeOf(rules) && !prover.canAllHold(box.conditions, rules[place].conditions))
      ++place;
    if (place == sizeOf(rules)) return false;
    if (prover.hasGivenUp()) return std::nullopt;
    for (const Condition& condition : rules[place].conditions) {
      const Condition opposite = condition.opposite();
      if (!prover.canAllHold(box.conditions, {&opposite, 1})) continue;
      pending.emplace_back(box, place + 1).first.narrow(opposite);
      box.narrow(condition);
    }
  }
  return true;
}

}  // namespace goldpan
