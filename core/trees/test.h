#pragma once

#include <algorithm>
#include <cstdint>

#include "core/data/row_set.h"

namespace goldpan {

// What a tree's node asks about a row.
struct Test {
  enum class Kind : std::uint8_t {
    // A leaf asks nothing.
    kNone,
    // At most the threshold? "Yes" is branch 0.
    kThreshold,
    // One of the levels in `items`?
    kSubset,
    // A branch for each level.
    kEachLevel,
    // Is the sum of coefficients times the features in `items` at most the threshold?
    kCombination,
  };

  Kind kind = Kind::kNone;
  int feature = -1;
  int branchCount = 0;
  // For a row that lacks the feature.
  int missingBranch = RowSet::kEveryBranch;
  double threshold = 0;
  Indexes items;
  Numbers coefficients;

  bool operator==(const Test& other) const = default;

  template <class ValueOf>
  double combine(const ValueOf& valueOf) const {
    double total = 0;
    for (int i = 0; i < sizeOf(items); ++i) total += coefficients[i] * valueOf(items[i]);
    return total;
  }

  // `valueOf` gives the row's value of a feature.
  template <class ValueOf>
  int branchFor(const ValueOf& valueOf) const {
    const double value = kind == Kind::kCombination ? combine(valueOf) : valueOf(feature);
    if (isMissing(value)) return missingBranch;
    if (kind == Kind::kThreshold || kind == Kind::kCombination) {
      return static_cast<int>(value > threshold);
    }
    const auto level = static_cast<int>(value);
    if (kind == Kind::kEachLevel) return level;
    return std::ranges::binary_search(items, level) ? 0 : 1;
  }

  // One for each item.
  Indexes branchesFor(const RowSet& rows) const;
  // A row that goes down every branch does so in the proportions of the others, or in `shares`.
  std::vector<RowSet> divide(const RowSet& rows, bool staysSorted = false,
                             Numbers shares = {}) const;
};

// Tests as parallel arrays, which cross to JavaScript far faster than a record for each.
struct TestList {
  static constexpr const char* kTypeName = "TestList";

  TestList() = default;
  explicit TestList(const Value& saved);
  Value save() const;

  int size() const { return sizeOf(kinds); }
  void add(const Test& test);
  Test at(int index) const;

  Indexes kinds;
  Indexes features;
  Indexes branchCounts;
  Indexes missingBranches;
  Numbers thresholds;
  // Where each test's stretch of `items` and `coefficients` starts, and the last one ends.
  Indexes itemStarts{0};
  Indexes items;
  Numbers coefficients;
};

}  // namespace goldpan
