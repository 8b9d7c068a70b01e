#include "core/trees/split_choice.h"

namespace goldpan {
namespace {

constexpr double kRelativeTolerance = 1e-10;

}  // namespace

SplitChooser::SplitChooser(const Dataset& data, const GrowthRules& rules, Impurity& impurity,
                           RowSorter& sorter, Random& random)
    : data_(data),
      impurity_(impurity),
      sorter_(sorter),
      random_(random),
      scope_{.rules = rules, .impurity = impurity},
      features_(firstIndexes(data.features.columnCount())) {}

std::optional<Split> SplitChooser::choose(const RowSet& rows, const Groups& groups, int node,
                                          CandidateLog* log) {
  const GrowthRules& rules = scope_.rules;
  const double tie = kRelativeTolerance * (data_.isRegression() ? groups.impurities[node] : 1);
  scope_.rows = &rows;
  scope_.tolerance = tie * groups.weights[node];
  impurity_.enter(rows, groups, node, scope_.tally);
  scope_.purity = impurity_.purity(scope_.tally);
  gatherCandidates(log);

  const double leastGain = rules.followsWeka ? leastGainForWeka() : 0;
  const auto meritOf = [&](const Split& split) {
    return rules.usesGainRatio ? split.gainRatio() : split.gain;
  };
  Split* chosen = nullptr;
  bool isTied = false;
  for (Split& split : candidates_) {
    if (split.gain < leastGain || (rules.followsWeka && split.gain <= 0)) continue;
    const double lead = chosen == nullptr ? kInfinity : meritOf(split) - meritOf(*chosen);
    if (lead >= -tie) isTied = lead <= tie;
    if (lead > tie) chosen = &split;
  }
  if (chosen == nullptr) return std::nullopt;
  if (log != nullptr) log->close(*chosen, isTied, leastGain, tie);
  if (rules.followsWeka && chosen->test.kind == Test::Kind::kThreshold) {
    chosen->test.threshold = greatestValueUpTo(chosen->test);
  }
  return std::move(*chosen);
}

// A node that draws features goes on past its number of them until one can split it.
void SplitChooser::gatherCandidates(CandidateLog* log) {
  const GrowthRules& rules = scope_.rules;
  const int wanted = rules.triedCount.value_or(sizeOf(features_));
  const int most = rules.combinationSize > 0 ? wanted + sizeOf(features_) : sizeOf(features_);
  candidates_.clear();
  scope_.gainToBeat = -kInfinity;
  for (int tried = 0; tried < most && (tried < wanted || candidates_.empty()); ++tried) {
    std::optional<Split> split;
    if (rules.combinationSize > 0) {
      split = splitOnCombination();
    } else {
      const int feature = rules.triedCount ? random_.drawInto(features_, tried) : tried;
      split = splitOn(feature, log != nullptr ? log->startFeature() : nullptr);
    }
    if (!split) continue;
    if (log != nullptr) log->endFeature(*split);
    if (log == nullptr && !rules.usesGainRatio)
      scope_.gainToBeat = std::max(scope_.gainToBeat, split->gain);
    candidates_.push_back(std::move(*split));
  }
}

std::optional<Split> SplitChooser::splitOn(int feature, std::vector<Split>* weighed) {
  const GrowthRules& rules = scope_.rules;
  const Column& column = scope_.column(feature);
  if (column.isNominal()) {
    if (rules.isMultiway) return levels_.byEachLevel(feature);
    return rules.cutsAtRandom ? levels_.randomSubset(feature, random_)
                              : levels_.bestSubset(feature, weighed);
  }
  if (rules.cutsAtRandom) return cutter_.cut(feature, random_);
  const WeightedRow* items = scope_.rows->items().data();
  return thresholds_.best(
      {.kind = Test::Kind::kThreshold, .feature = feature}, sorter_.sort(*scope_.rows, feature),
      [&column, items](int item) { return column.values[items[item].row]; }, weighed);
}

// Forest-RC (Breiman 2001).
std::optional<Split> SplitChooser::splitOnCombination() {
  Test test{.kind = Test::Kind::kCombination};
  for (int term = 0; term < std::min(scope_.rules.combinationSize, sizeOf(features_)); ++term) {
    test.items.push_back(random_.drawInto(features_, term));
    test.coefficients.push_back(random_.uniform(-1, 1));
  }
  Numbers values;
  values.reserve(scope_.rows->count());
  for (const WeightedRow& item : scope_.rows->items()) {
    values.push_back(
        test.combine([&](int feature) { return scope_.column(feature).values[item.row]; }));
  }
  const Ranking ranking(values);
  return thresholds_.best(
      std::move(test), {.known = ranking.sorted}, [&values](int item) { return values[item]; },
      nullptr);
}

// Just under the average gain, which keeps a tiny split information from deciding. Features with
// nearly a level for each row stay out of the average, unless all are so.
double SplitChooser::leastGainForWeka() const {
  const auto hasManyLevels = [this](const Column& column) {
    return column.levelCount >= 0.3 * data_.rowCount();
  };
  const bool allCount = std::ranges::all_of(data_.features.columns, hasManyLevels);
  Numbers gains;
  for (const Split& split : candidates_) {
    if (allCount || !hasManyLevels(scope_.column(split.test.feature))) gains.push_back(split.gain);
  }
  return gains.empty() ? kInfinity : sum(gains) / sizeOf(gains) - 1e-3;
}

// Quinlan's thresholds are values that occur in the table.
double SplitChooser::greatestValueUpTo(const Test& test) const {
  const Column& column = scope_.column(test.feature);
  const auto above = std::ranges::partition_point(column.ranking->sorted, [&](Ranked entry) {
    return column.values[entry.index] <= test.threshold;
  });
  return column.values[std::prev(above)->index];
}

}  // namespace goldpan
