#include "core/rules/rule_set.h"

#include <algorithm>

#include "core/base/sort.h"
#include "core/base/ties.h"
#include "core/rules/ladder.h"
#include "core/rules/steps.h"

namespace goldpan {
namespace {

// Calls visit(place, rows) with the rows that each rule covers.
void forEachCover(const Rules& rules, const Dataset& data,
                  const std::function<void(int, const Indexes&)>& visit) {
  const Indexes all = data.rowsWithWeight();
  const std::optional<Ladder> ladder = Ladder::of(rules);
  if (!ladder) {
    for (int place = 0; place < sizeOf(rules); ++place)
      visit(place, rules[place].select(data.features, all));
    return;
  }
  std::vector<Indexes> onRungs(rules.size());
  for (const int row : all) {
    const auto valueOf = [&](int feature) { return data.features.columns[feature].values[row]; };
    if (const auto place = ladder->placeFor(valueOf)) onRungs[*place].push_back(row);
  }
  for (int place = 0; place < sizeOf(rules); ++place) visit(place, onRungs[place]);
}

}  // namespace

const Parameter kOrdering{.name = "ordering",
                          .kind = ParameterKind::kChoice,
                          .byDefault = "by-class",
                          .choices = {"by-class", "by-rule", "voting"}};

Indexes classesFromRarest(const Dataset& data) {
  const Numbers weights = data.classWeights();
  Indexes classes = ascendingOrder(weights);
  std::erase_if(classes, [&](int label) { return weights[label] == 0; });
  return classes;
}

void recordOrder(const Rules& rules, Ordering ordering, Run& run) {
  Recorder* recorder = run.recorder();
  if (recorder == nullptr) return;
  Indexes ids;
  for (const Rule& rule : rules) ids.push_back(rule.id);
  recorder->record(kRulesOrderStep(ids, ordering == Ordering::kByClass));
}

Value saveRuleSet(Rules rules, Ordering ordering, int fallback, const Dataset& data, Run& run) {
  forEachCover(rules, data,
               [&](int place, const Indexes& rows) { rules[place].countIn(data, rows); });
  if (ordering == Ordering::kByRule) {
    std::ranges::stable_sort(rules, std::greater(), [&](const Rule& rule) {
      return tieKey(rule.coverage.laplace(data.classCount));
    });
    recordOrder(rules, ordering, run);
  }

  // Rules by classes, the default rule last: the rows that each is the first to cover.
  Matrix claimed(sizeOf(rules) + 1, data.classCount);
  Numbers unclaimed = data.weights;
  const auto claim = [&](int place, const Indexes& rows) {
    for (const int row : rows) claimed[place][data.labels[row]] += std::exchange(unclaimed[row], 0);
  };
  forEachCover(rules, data, claim);
  claim(sizeOf(rules), data.rowsWithWeight());
  const std::span<const double> uncovered = claimed[sizeOf(rules)];
  const int defaultLabel = sum(uncovered) > 0 ? winner(uncovered) : fallback;
  if (Recorder* recorder = run.recorder()) {
    recorder->record(kRulesDefaultStep(defaultLabel, {uncovered.begin(), uncovered.end()}));
  }
  return Value::record()
      .with("kind", "rules")
      .with("rules", rules.save())
      .with("ordered", ordering != Ordering::kVoting)
      .with("defaultLabel", defaultLabel)
      .with("classCount", data.classCount)
      .with("claimed", std::move(claimed).release());
}

}  // namespace goldpan
