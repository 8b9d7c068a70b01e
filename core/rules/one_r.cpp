// One rule for each value of the single best feature (Holte 1993).

#include "core/base/ties.h"
#include "core/data/ranking.h"
#include "core/rules/rule_predictor.h"
#include "core/rules/rule_set.h"
#include "core/rules/steps.h"

namespace goldpan {
namespace {

const Parameter kMinBucketSize{.name = "minBucketSize",
                               .byDefault = "auto",
                               .legal = {.least = 1},
                               .slider = {1, 30},
                               .choices = {"auto"}};

// `rules` are the first few of `ruleCount`.
const StepEvent<int, Rules, int, double, double> kFeatureStep{
    "one-r.feature", {"feature", "rules", "ruleCount", "errors", "total"}};
const StepEvent<Numbers, double, int, bool> kChooseStep{"one-r.choose",
                                                        {"errors", "total", "feature", "tied"}};
constexpr int kMostRulesShown = 40;

// The rows of one level, or of a stretch of values.
struct Bucket {
  Numbers counts;
  double least = 0;
  double greatest = 0;
  // Of each class.
  Indexes rowCounts = Indexes(counts.size());

  void add(const Dataset& data, int row) {
    counts[data.labels[row]] += data.weights[row];
    ++rowCounts[data.labels[row]];
  }
  void absorb(const Bucket& next) {
    for (int label = 0; label < sizeOf(counts); ++label) {
      counts[label] += next.counts[label];
      rowCounts[label] += next.rowCounts[label];
    }
    greatest = next.greatest;
  }
  Rule rule() const {
    const int label = winner(counts);
    return {.label = label, .coverage = {counts[label], sum(counts) - counts[label]}};
  }
};

Rules rulesOnLevels(const Dataset& data, int feature) {
  const Column& column = data.features.columns[feature];
  std::vector<Bucket> buckets(column.levelCount, {Numbers(data.classCount)});
  for (const int row : data.rowsWithWeight()) {
    if (!isMissing(column.values[row]))
      buckets[static_cast<int>(column.values[row])].add(data, row);
  }
  Rules rules;
  for (int level = 0; level < column.levelCount; ++level) {
    if (sum(buckets[level].counts) == 0) continue;
    rules.push_back(buckets[level].rule());
    rules.back().conditions.push_back({feature, Condition::Relation::kIs, 1.0 * level});
  }
  return rules;
}

// A bucket takes values until its main class has enough rows, and then while the next value is of
// that class too. Neighbours with the same main class join.
std::vector<Bucket> bucketsOf(const Dataset& data, const Column& column, int minSize) {
  std::vector<Bucket> buckets;
  const auto takeIn = [&](const Bucket& ofValue) {
    if (!buckets.empty()) {
      Bucket& last = buckets.back();
      const int label = winner(last.counts);
      if (last.rowCounts[label] < minSize || winner(ofValue.counts) == label)
        return last.absorb(ofValue);
    }
    buckets.push_back(ofValue);
  };
  std::optional<Bucket> ofValue;
  for (const auto [row, rank] : column.ranking->sorted) {
    const double value = column.values[row];
    if (data.weights[row] == 0 || isMissing(value)) continue;
    if (ofValue && ofValue->least != value) takeIn(*ofValue);
    if (!ofValue || ofValue->least != value) ofValue = {Numbers(data.classCount), value, value};
    ofValue->add(data, row);
  }
  if (ofValue) takeIn(*ofValue);

  std::vector<Bucket> joined;
  for (const Bucket& bucket : buckets) {
    if (!joined.empty() && winner(joined.back().counts) == winner(bucket.counts)) {
      joined.back().absorb(bucket);
    } else {
      joined.push_back(bucket);
    }
  }
  return joined;
}

Rules rulesOnNumbers(const Dataset& data, int feature, int minSize) {
  const std::vector<Bucket> buckets = bucketsOf(data, data.features.columns[feature], minSize);
  Rules rules;
  for (int i = 0; i < sizeOf(buckets); ++i) {
    rules.push_back(buckets[i].rule());
    if (i == 0) continue;
    const double threshold = thresholdBetween(buckets[i - 1].greatest, buckets[i].least);
    rules[i - 1].conditions.push_back({feature, Condition::Relation::kAtMost, threshold});
    rules[i].conditions.push_back({feature, Condition::Relation::kAbove, threshold});
  }
  // One bucket says no more than the default rule does.
  if (sizeOf(rules) == 1) rules.clear();
  return rules;
}

// The rows that no rule covers lack the value, and the default rule is theirs.
double rightWeight(const Rules& rules, const Dataset& data, const Column& column) {
  Numbers uncovered(data.classCount);
  for (int row = 0; row < data.rowCount(); ++row) {
    if (rules.empty() || isMissing(column.values[row]))
      uncovered[data.labels[row]] += data.weights[row];
  }
  double right = std::ranges::max(uncovered);
  for (const Rule& rule : rules) right += rule.coverage.positives;
  return right;
}

Value fit(const Dataset& data, const Params& params, Run& run) {
  const int holtesSize = sizeOf(data.rowsWithWeight()) > 50 ? 6 : 3;
  const auto minSize = static_cast<int>(params.ifSet(kMinBucketSize).value_or(holtesSize));
  const double total = sum(data.weights);
  Rules best;
  Numbers rights;
  Numbers errors;
  for (int feature = 0; feature < data.features.columnCount(); ++feature) {
    const Column& column = data.features.columns[feature];
    Rules rules =
        column.isNominal() ? rulesOnLevels(data, feature) : rulesOnNumbers(data, feature, minSize);
    for (int place = 0; place < sizeOf(rules); ++place) rules[place].id = place;
    rights.push_back(rightWeight(rules, data, column));
    errors.push_back(std::max(0.0, total - rights.back()));
    if (Recorder* recorder = run.recorder()) {
      const Rules shown{{rules.begin(), rules.begin() + std::min(sizeOf(rules), kMostRulesShown)}};
      recorder->record(kFeatureStep(feature, shown, sizeOf(rules), errors.back(), total));
    }
    if (winner(rights) == feature) best = std::move(rules);
    run.progress((feature + 1.0) / data.features.columnCount());
  }
  if (Recorder* recorder = run.recorder()) {
    recorder->record(kChooseStep(errors, total, winner(rights), hasTiedWinner(rights)));
  }
  return saveRuleSet(std::move(best), Ordering::kByClass, winner(data.classWeights()), data, run);
}

}  // namespace

extern Algorithm oneR() {
  return {.id = "one-r",
          .intake = kRulesIntake,
          .parameters = {&kMinBucketSize},
          .steps = {&kFeatureStep, &kChooseStep, &kRulesDefaultStep, &kRulesFireStep},
          .classify = {.fit = fit, .load = loadRuleSet}};
}

}  // namespace goldpan
