#include "core/rules/rule_growth.h"

#include <algorithm>
#include <numbers>

#include "core/base/ties.h"
#include "core/rules/steps.h"

namespace goldpan {
namespace {

constexpr int kMostCandidatesShown = 8;

}  // namespace

Strings ruleMeasureNames() { return {"foil", "accuracy", "laplace"}; }

bool RuleGrower::Candidate::beats(const Candidate& other) const {
  if (score < 0 || other.score < 0) return score > other.score;
  if (tieKey(score) != tieKey(other.score)) return score > other.score;
  return tieKey(coverage.positives) > tieKey(other.coverage.positives);
}

Rule RuleGrower::grow(Rule rule, const Indexes& rows) {
  const Indexes covered = rule.select(data_.features, rows);
  rule.countIn(data_, covered);
  RowSet remaining(data_, covered);
  while (rule.coverage.negatives > 0 && sizeOf(rule.conditions) != limits_.maxConditions) {
    std::vector<Candidate> candidates;
    Candidate best;
    for (int feature = 0; feature < data_.features.columnCount(); ++feature) {
      const Candidate candidate = data_.features.columns[feature].isNominal()
                                      ? bestOnLevels(remaining, feature, rule)
                                      : bestOnThresholds(remaining, feature, rule);
      if (candidate.score >= 0) candidates.push_back(candidate);
      if (candidate.beats(best)) best = candidate;
    }
    if (candidates.empty()) break;
    if (Recorder* recorder = run_.recorder()) record(rule, std::move(candidates), *recorder);

    rule.conditions.push_back(best.condition);
    const Numbers& cells = data_.features.columns[best.condition.feature].values;
    Indexes kept;
    for (const WeightedRow& item : remaining.items()) {
      if (best.condition.holdsFor(cells[item.row])) kept.push_back(item.row);
    }
    rule.countIn(data_, kept);
    remaining = RowSet(data_, kept);
  }
  return rule;
}

// A condition is worth a score only if it makes the rule more accurate.
bool RuleGrower::offer(const Tally& after, Coverage before, Candidate& best) const {
  const Coverage now = after.coverage;
  const double lift = now.positives * before.total();
  const double level = before.positives * now.total();
  if (after.positiveRows < limits_.minCoverage || lift <= level * (1 + kTieTolerance)) return false;
  Candidate candidate{.condition = best.condition, .coverage = now, .score = now.accuracy()};
  if (limits_.measure == RuleMeasure::kFoilGain) {
    // As ln x < x - 1, most candidates fall short without a logarithm.
    if (now.positives * (lift - level) < best.score * level * std::numbers::ln2) return false;
    candidate.score = now.positives * std::log2(lift / level);
  } else if (limits_.measure == RuleMeasure::kLaplace) {
    candidate.score = now.laplace(data_.classCount);
    if (candidate.score <= before.laplace(data_.classCount)) return false;
  }
  if (!candidate.beats(best)) return false;
  best = candidate;
  return true;
}

RuleGrower::Candidate RuleGrower::bestOnLevels(const RowSet& rows, int feature,
                                               const Rule& rule) const {
  const Column& column = data_.features.columns[feature];
  std::vector<Tally> tallies(column.levelCount);
  for (const WeightedRow& item : rows.items()) {
    const double level = column.values[item.row];
    if (!isMissing(level)) tallies[static_cast<int>(level)].add(item, rule.label);
  }
  Candidate best{.condition = {.feature = feature}};
  for (int level = 0; level < column.levelCount; ++level) {
    if (offer(tallies[level], rule.coverage, best)) best.condition.value = level;
  }
  return best;
}

// One pass up for "at most" and one down for "above".
RuleGrower::Candidate RuleGrower::bestOnThresholds(const RowSet& rows, int feature,
                                                   const Rule& rule) {
  const std::span<const Ranked> known = sorter_.sort(rows, feature).known;
  const WeightedRow* items = rows.items().data();
  const Numbers& cells = data_.features.columns[feature].values;
  Candidate best{.condition = {.feature = feature}};
  for (const int stride : {1, -1}) {
    Tally tally;
    int position = stride > 0 ? 0 : sizeOf(known) - 1;
    for (int left = sizeOf(known) - 1; left > 0; --left, position += stride) {
      const Ranked here = known[position];
      const Ranked next = known[position + stride];
      tally.add(items[here.index], rule.label);
      if (here.rank == next.rank || !offer(tally, rule.coverage, best)) continue;
      const auto [below, above] =
          std::minmax(cells[items[here.index].row], cells[items[next.index].row]);
      best.condition.relation =
          stride > 0 ? Condition::Relation::kAtMost : Condition::Relation::kAbove;
      best.condition.value = thresholdBetween(below, above);
    }
  }
  return best;
}

void RuleGrower::record(const Rule& rule, std::vector<Candidate> candidates,
                        Recorder& recorder) const {
  std::ranges::stable_sort(candidates, &Candidate::beats);
  candidates.resize(std::min(sizeOf(candidates), kMostCandidatesShown));
  Rules additions;
  Numbers scores;
  for (const Candidate& candidate : candidates) {
    additions.push_back({{candidate.condition}, rule.label, candidate.coverage});
    scores.push_back(candidate.score);
  }
  const bool isTied = sizeOf(scores) > 1 && tieKey(scores[0]) == tieKey(scores[1]);
  const std::string measure = ruleMeasureNames()[static_cast<int>(limits_.measure)];
  recorder.record(kRulesGrowStep(rule, additions, scores, measure, isTied));
}

}  // namespace goldpan
