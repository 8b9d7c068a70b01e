#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/data/ranking.h"

namespace goldpan {

// A row, or the part of one that went this way for want of a value.
struct WeightedRow {
  double weight;
  std::int32_t row;
  std::int32_t label;
};

// The training rows at a tree's node or under a rule. It may also hold them sorted by each numeric
// feature and hand that on to its parts, so that they need not sort again (as in SPRINT: Shafer,
// Agrawal and Mehta 1996).
class RowSet {
 public:
  // In place of a branch: the row goes down each one, with that branch's share of its weight.
  static constexpr int kEveryBranch = -1;

  // `rows` rise.
  RowSet(const Dataset& data, const Indexes& rows);

  const Dataset& data() const { return *data_; }
  std::span<const WeightedRow> items() const { return items_; }
  int count() const { return sizeOf(items_); }
  bool hasFractions() const { return hasFractions_; }
  // How much of its row an item is.
  double sizeOfItem(const WeightedRow& item) const {
    return hasFractions_ ? item.weight / data_->weights[item.row] : 1;
  }
  // In rows, parts included.
  double size() const;

  // `branches` has one for each item, and `shares` one for each branch.
  std::vector<RowSet> divide(std::span<const std::int32_t> branches, std::span<const double> shares,
                             bool staysSorted) const;
  // The same, but faster, where each branch is 0 or 1.
  std::vector<RowSet> divideInTwo(Indexes branches, bool staysSorted) const;

 private:
  friend class RowSorter;

  explicit RowSet(const Dataset& data) : data_(&data) {}
  void makeRoomForOrderings(int orderingCount);
  std::span<const Ranked> orderings() const;
  void handDownOrderings(const Indexes& places, std::span<const std::int32_t> branches,
                         std::span<const double> shares, std::span<RowSet> parts) const;

  const Dataset* data_;
  std::vector<WeightedRow> items_;
  bool hasFractions_ = false;
  // Item i is row i, so the table's own rankings serve.
  bool isWholeTable_ = false;
  // Indexes of items, for one numeric feature after another. A vector would spend time zeroing it.
  std::unique_ptr<Ranked[]> orderings_;  // NOLINT(modernize-avoid-c-arrays)
  int orderingCount_ = 0;
};

}  // namespace goldpan
