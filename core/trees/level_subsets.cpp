#include "core/trees/level_subsets.h"

#include <algorithm>

#include "core/base/sort.h"

namespace goldpan {

LevelSubsets::LevelSubsets(const Dataset& data, int feature, std::span<const std::int32_t> rows)
    : totals_(data.classCount) {
  const Column& column = data.features.columns[feature];
  Indexes memberOfLevel(column.levelCount, -1);
  for (const int row : rows) memberOfLevel[static_cast<int>(column.values[row])] = 0;
  for (int level = 0; level < column.levelCount; ++level) {
    if (memberOfLevel[level] < 0) continue;
    memberOfLevel[level] = sizeOf(levels_);
    levels_.push_back(level);
  }
  rowCounts_.resize(levels_.size());
  counts_ = Matrix(sizeOf(levels_), data.classCount);
  for (const int row : rows) {
    const int member = memberOfLevel[static_cast<int>(column.values[row])];
    ++rowCounts_[member];
    counts_[member][data.labels[row]] += data.weights[row];
    totals_[data.labels[row]] += data.weights[row];
  }
}

void LevelSubsets::forEach(const Visit& visit) const {
  if (sizeOf(levels_) <= kMostForExhaustiveSearch) return forEachDivision(visit);
  for (int label = 0; label < sizeOf(totals_); ++label) {
    if (totals_[label] > 0) forEachPrefix(label, visit);
  }
}

Indexes LevelSubsets::levelsOf(const Subset& subset, bool inside) const {
  Indexes levels;
  for (int member = 0; member < sizeOf(levels_); ++member) {
    if (subset.members[member] == inside) levels.push_back(levels_[member]);
  }
  return levels;
}

LevelSubsets::Subset LevelSubsets::emptySubset() const {
  return {.members = std::vector<bool>(levels_.size()),
          .inside = Numbers(totals_.size()),
          .outside = totals_};
}

void LevelSubsets::add(int member, Subset& subset) const {
  subset.members[member] = true;
  subset.rowCount += rowCounts_[member];
  for (int label = 0; label < sizeOf(totals_); ++label) {
    subset.inside[label] += counts_[member][label];
    subset.outside[label] -= counts_[member][label];
  }
}

// The last level stays outside, so that each division comes up once.
void LevelSubsets::forEachDivision(const Visit& visit) const {
  const Subset empty = emptySubset();
  Subset subset;
  for (unsigned bits = 1; bits < 1U << (levels_.size() - 1); ++bits) {
    subset = empty;
    for (unsigned member = 0; member < levels_.size(); ++member) {
      if ((bits >> member & 1U) != 0) add(static_cast<int>(member), subset);
    }
    visit(subset);
  }
}

// With two classes, the best division is a prefix of the levels in order of one class's share
// (Breiman and others 1984). With more, each class in turn gives an order worth trying.
void LevelSubsets::forEachPrefix(int label, const Visit& visit) const {
  Numbers shares(levels_.size());
  for (int member = 0; member < sizeOf(levels_); ++member) {
    shares[member] = counts_[member][label] / sum(counts_[member]);
  }
  const Indexes order = ascendingOrder(shares);
  Subset subset = emptySubset();
  for (int i = 0; i + 1 < sizeOf(order); ++i) {
    add(order[i], subset);
    if (shares[order[i]] < shares[order[i + 1]] || i == 0) visit(subset);
  }
}

}  // namespace goldpan
