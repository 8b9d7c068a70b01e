#include "core/rules/rule_simplifier.h"

#include <bit>

#include "core/base/ties.h"
#include "core/rules/steps.h"

namespace goldpan {
namespace {

constexpr int kWordBits = 64;
constexpr double kMostBitsKept = 256e6;

}  // namespace

const RuleSimplifier::Bits& RuleSimplifier::rowsFailing(const Condition& condition) {
  Bits& bits = failing_[condition];
  if (!bits.empty()) return bits;
  // The last word's spare bits fail too.
  bits.assign(data_.rowCount() / kWordBits + 1, ~std::uint64_t{0});
  const Numbers& cells = data_.features.columns[condition.feature].values;
  for (int row = 0; row < data_.rowCount(); ++row) {
    bits[row / kWordBits] ^= static_cast<std::uint64_t>(condition.holdsFor(cells[row]))
                             << row % kWordBits;
  }
  return bits;
}

void RuleSimplifier::addRows(std::uint64_t word, int place, Rule& rule) const {
  for (; word != 0; word &= word - 1) {
    const int row = place * kWordBits + std::countr_zero(word);
    if (row < data_.rowCount())
      rule.coverage.add(data_.labels[row] == rule.label, data_.weights[row]);
  }
}

// Dropping a condition gains the rows that fail it alone.
Rules RuleSimplifier::shorterVersions(Rule& rule) {
  if (1.0 * sizeOf(failing_) * data_.rowCount() > kMostBitsKept) failing_.clear();
  Bits failsOne(data_.rowCount() / kWordBits + 1);
  Bits failsTwo(failsOne.size());
  for (const Condition& condition : rule.conditions) {
    const Bits& fails = rowsFailing(condition);
    for (int place = 0; place < sizeOf(fails); ++place) {
      failsTwo[place] |= failsOne[place] & fails[place];
      failsOne[place] |= fails[place];
    }
  }
  rule.coverage = {};
  for (int place = 0; place < sizeOf(failsOne); ++place) addRows(~failsOne[place], place, rule);

  Rules versions;
  for (int dropped = 0; dropped < sizeOf(rule.conditions) && sizeOf(rule.conditions) > 1;
       ++dropped) {
    Rule& version = versions.emplace_back(rule);
    version.conditions.erase(version.conditions.begin() + dropped);
    const Bits& fails = rowsFailing(rule.conditions[dropped]);
    for (int place = 0; place < sizeOf(fails); ++place) {
      addRows(fails[place] & ~failsTwo[place], place, version);
    }
  }
  return versions;
}

double RuleSimplifier::errorRateOf(const Rule& rule) const {
  const double total = rule.coverage.total();
  return total > 0 ? estimate_(rule.coverage.negatives, total) / total : 1;
}

Rule RuleSimplifier::simplify(Rule rule, Run& run) {
  for (Rules versions = shorterVersions(rule); !versions.empty();
       versions = shorterVersions(rule)) {
    versions.insert(versions.begin(), rule);
    Numbers rates;
    for (const Rule& version : versions) rates.push_back(errorRateOf(version));
    const auto lowest = std::ranges::min_element(rates.begin() + 1, rates.end(), {}, tieKey);
    const int chosen =
        tieKey(*lowest) <= tieKey(rates[0]) ? static_cast<int>(lowest - rates.begin()) : 0;
    if (Recorder* recorder = run.recorder())
      recorder->record(kRulesSimplifyStep(versions, rates, chosen));
    if (chosen == 0) break;
    rule = std::move(versions[chosen]);
  }
  return rule;
}

}  // namespace goldpan
