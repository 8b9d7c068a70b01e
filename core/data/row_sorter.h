#pragma once

#include "core/data/row_set.h"

namespace goldpan {

// Indexes of a RowSet's items.
struct SortedItems {
  // Rising.
  std::span<const Ranked> known;
  std::span<const Ranked> missing;

  bool isConstant() const { return known.empty() || known.front().rank == known.back().rank; }
};

// Puts a RowSet's items in order of a numeric feature. It keeps its scratch space between calls.
class RowSorter {
 public:
  explicit RowSorter(const Table& table);

  // Good until the next call.
  SortedItems sort(const RowSet& rows, int feature);
  // Sorts by every feature now, which pays if most will be asked for at each level below.
  void presort(RowSet& rows) const;

 private:
  std::span<const Ranked> ordering(const RowSet& rows, int feature);
  void sortFew(std::span<const WeightedRow> items, const Ranking& ranking);
  void sortByDigits(std::span<const WeightedRow> items, const Ranking& ranking);

  const Table& table_;
  Indexes numericFeatures_;
  // Each numeric feature's place in that list.
  Indexes slots_;
  std::vector<Ranked> sorted_;
  std::vector<Ranked> spare_;
  Indexes starts_;
};

}  // namespace goldpan
