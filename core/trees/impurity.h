#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>

#include "core/base/batches.h"
#include "core/base/simd.h"
#include "core/data/row_set.h"
#include "core/trees/groups.h"

namespace goldpan {

enum class Criterion : std::uint8_t { kGini, kEntropy, kSquaredError };

// c log₂ c, with whole counts up to `mostLookedUp` from a table.
class EntropyTerms {
 public:
  explicit EntropyTerms(int mostLookedUp);

  double operator()(double count) const {
    const auto whole = static_cast<int>(count > 0 && count < limit_ ? count : 0);
    return whole == count ? table_[whole] : compute(count);
  }
  // It must be in the table.
  double operator()(int count) const { return table_[count]; }
  bool lists(double count) const { return count < limit_; }

 private:
  static double compute(double count) { return count > 0 ? count * std::log2(count) : 0; }

  Numbers table_;
  double limit_;
};

// How mixed a group of rows is.
//
// Splits are weighed by tallies, which add up: a number for each class (its weight) or target (the
// weighted sum of its heights above the node's mean), and last the weight w. A group's weight times
// its impurity is a part that no split changes, less its purity:
//
//   Gini            w - Σ c² / w
//   entropy         0 - (Σ c log₂ c - w log₂ w)
//   squared error   Σ w y² / T - Σ s² / (w T), for T targets
class Impurity {
 public:
  Impurity(const Dataset& data, Criterion criterion);

  Criterion criterion() const { return criterion_; }
  const EntropyTerms& entropyTerms() const { return entropyTerms_; }

  bool hasWholeWeights() const { return hasWholeWeights_; }
  // Of the node that was entered last.
  const Numbers& means() const { return means_; }

  // Adds these rows to `groups`, and returns their place there.
  int describe(std::span<const WeightedRow> items, Groups& groups) const;

  int tallyWidth() const { return width_ + 1; }
  // Starts on a node's splits, and gives its own tally.
  void enter(const RowSet& rows, const Groups& groups, int node, Numbers& tally);
  void add(std::span<double> tally, const WeightedRow& item) const {
    tally.back() += item.weight;
    if (criterion_ != Criterion::kSquaredError) {
      tally[item.label] += item.weight;
      return;
    }
    const std::span<const double> targets = data_.targets[item.row];
    for (int i = 0; i < width_; ++i) tally[i] += item.weight * (targets[i] - means_[i]);
  }
  // Adds each item to the tally of `groupOf(its index)`, and tells `count(group, item)`. The
  // tallies lie side by side, and start empty.
  template <class GroupOf, class Count>
  void addByGroup(std::span<double> tallies, std::span<const WeightedRow> items, GroupOf groupOf,
                  Count count) const;
  double purity(std::span<const double> tally) const {
    if (tally.back() <= 0) return 0;
    const bool hasOneTarget = criterion_ == Criterion::kSquaredError && width_ == 1;
    return hasOneTarget ? tally[0] * tally[0] / tally[1] : purityOfMany(tally);
  }

 private:
  double purityOfMany(std::span<const double> tally) const;
  void describeTargets(std::span<const WeightedRow> items, Groups& groups, int group) const;

  const Dataset& data_;
  Criterion criterion_;
  int width_;
  EntropyTerms entropyTerms_;
  bool hasWholeWeights_;
  Numbers means_;
  // For one target: each item's own tally.
  std::vector<Pair> itemTallies_;
};

template <class GroupOf, class Count>
void Impurity::addByGroup(std::span<double> tallies, std::span<const WeightedRow> items,
                          GroupOf groupOf, Count count) const {
  const int width = tallyWidth();
  const auto forEachItem = [&](auto addTo) {
    inBatches(
        sizeOf(items), [groupOf](int i) { return std::pair(i, groupOf(i)); },
        [&, cells = tallies.data()](std::pair<int, int> next) {
          addTo(cells + next.second * width, next.first);
          count(next.second, items[next.first]);
        });
  };
  if (criterion_ != Criterion::kSquaredError) {
    // Adding to a group's whole weight too would make each row wait for the last.
    forEachItem([items](double* tally, int i) { tally[items[i].label] += items[i].weight; });
    for (int start = 0; start < sizeOf(tallies); start += width)
      tallies[start + width_] = sum(tallies.subspan(start, width_));
  } else if (width_ == 1) {
    forEachItem([own = itemTallies_.data()](double* tally, int i) {
      storePair(tally, loadPair(tally) + own[i]);
    });
  } else {
    forEachItem([&](double* tally, int i) { add(std::span(tally, width), items[i]); });
  }
}

// Adds or, with a sign of -1, takes away.
inline void addTally(std::span<double> tally, std::span<const double> other, double sign = 1) {
  for (int i = 0; i < sizeOf(tally); ++i) tally[i] += sign * other[i];
}

}  // namespace goldpan
