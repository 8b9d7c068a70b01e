#include "core/trees/impurity.h"

namespace goldpan {

EntropyTerms::EntropyTerms(int mostLookedUp) : limit_(mostLookedUp + 1) {
  for (int count = 0; count <= mostLookedUp; ++count) table_.push_back(compute(count));
}

Impurity::Impurity(const Dataset& data, Criterion criterion)
    : data_(data),
      criterion_(criterion),
      width_(data.answerWidth()),
      entropyTerms_(criterion == Criterion::kEntropy ? data.rowCount() : 0),
      hasWholeWeights_(criterion == Criterion::kEntropy &&
                       std::ranges::all_of(data.weights, [](double weight) {
                         return weight == std::floor(weight);
                       })) {}

int Impurity::describe(std::span<const WeightedRow> items, Groups& groups) const {
  const int group = groups.addEmpty();
  if (items.empty()) return group;
  if (criterion_ == Criterion::kSquaredError) {
    describeTargets(items, groups, group);
    return group;
  }
  const std::span<double> counts = groups.valuesOf(group);
  inBatches(
      sizeOf(items), [items](int i) { return items[i]; },
      [counts](WeightedRow item) { counts[item.label] += item.weight; });
  const double weight = groups.weights[group] = sum(counts);
  for (const double count : counts) {
    const double share = count / weight;
    if (share == 0 || share == 1) continue;
    groups.impurities[group] +=
        share * (criterion_ == Criterion::kGini ? 1 - share : -std::log2(share));
  }
  return group;
}

// Heights above the first row keep a large offset from swamping the digits that matter, and give
// equal targets an impurity of exactly 0.
void Impurity::describeTargets(std::span<const WeightedRow> items, Groups& groups,
                               int group) const {
  const std::span<const double> first = data_.targets[items.front().row];
  const std::span<double> means = groups.valuesOf(group);
  double weight = 0;
  for (const WeightedRow& item : items) weight += item.weight;
  double loss = 0;
  for (int i = 0; i < width_; ++i) {
    const auto targetOf = [cells = &data_.targets[0][i], width = width_](const WeightedRow& item) {
      return cells[item.row * width];
    };
    double heights = 0;
    for (const WeightedRow& item : items) heights += item.weight * (targetOf(item) - first[i]);
    const double mean = means[i] = first[i] + heights / weight;
    for (const WeightedRow& item : items)
      loss += item.weight * (mean - targetOf(item)) * (mean - targetOf(item));
  }
  groups.weights[group] = weight;
  groups.impurities[group] = loss / width_ / weight;
}

void Impurity::enter(const RowSet& rows, const Groups& groups, int node, Numbers& tally) {
  const std::span<const double> values = groups.valuesOf(node);
  if (criterion_ != Criterion::kSquaredError) {
    tally.assign(values.begin(), values.end());
    tally.push_back(groups.weights[node]);
    return;
  }
  // The means are rounded, so the heights above them do not quite add up to 0.
  means_.assign(values.begin(), values.end());
  tally.assign(tallyWidth(), 0);
  if (width_ > 1) {
    for (const WeightedRow& item : rows.items()) add(tally, item);
    return;
  }
  itemTallies_.resize(std::max(sizeOf(itemTallies_), rows.count()));
  Pair total{};
  const double* targets = data_.targets.cells().data();
  for (int i = 0; const WeightedRow& item : rows.items())
    total += itemTallies_[i++] = item.weight * Pair{targets[item.row] - values[0], 1};
  storePair(tally.data(), total);
}

double Impurity::purityOfMany(std::span<const double> tally) const {
  const double weight = tally.back();
  double terms = 0;
  if (criterion_ == Criterion::kEntropy) {
    for (const double count : tally.first(width_)) terms += entropyTerms_(count);
    return terms - entropyTerms_(weight);
  }
  for (const double total : tally.first(width_)) terms += total * total;
  return terms / (criterion_ == Criterion::kGini ? weight : weight * width_);
}

}  // namespace goldpan
