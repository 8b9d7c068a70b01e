#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/data/table.h"

namespace goldpan {

// A node's rows: the same stretch of every ordering.
struct Stretch {
  int start = 0;
  int count = 0;
};

// The training rows, sorted once by each numeric feature. Splitting a node partitions each
// ordering stably, so no node ever sorts again (as in SPRINT: Shafer, Agrawal and Mehta 1996).
class SortedRows {
 public:
  // With all that a sweep needs of an unweighted row, so that it never has to look one up.
  struct Entry {
    std::uint32_t row : 22;
    std::uint32_t label : 10;
    // Equal for equal values.
    std::int32_t rank;
  };

  explicit SortedRows(const Dataset& data);

  std::span<const std::int32_t> rows(Stretch node) const {
    return std::span(rows_).subspan(node.start, node.count);
  }
  std::span<const Entry> sortedBy(int feature, Stretch node) const {
    return std::span(orderings_[feature]).subspan(node.start, node.count);
  }

  // Brings the rows marked in `goesFirst` to the front, and returns how many they are.
  int partition(Stretch node, const std::vector<std::uint8_t>& goesFirst);

 private:
  Indexes rows_;
  // Empty for a nominal feature.
  std::vector<std::vector<Entry>> orderings_;
  Indexes spareRows_;
  std::vector<Entry> spareEntries_;
};

}  // namespace goldpan
