#pragma once

#include <functional>
#include <span>

#include "core/data/table.h"

namespace goldpan {

// The ways to divide the levels of a nominal feature in two, among a node's rows.
class LevelSubsets {
 public:
  // Up to this many levels, every division is tried.
  static constexpr int kMostForExhaustiveSearch = 10;

  struct Subset {
    // A flag for each level that is present.
    std::vector<bool> members;
    int rowCount = 0;
    // Class weights.
    Numbers inside;
    Numbers outside;
  };
  using Visit = std::function<void(const Subset&)>;

  LevelSubsets(const Dataset& data, int feature, std::span<const std::int32_t> rows);

  void forEach(const Visit& visit) const;
  Indexes levelsOf(const Subset& subset, bool inside) const;

 private:
  Subset emptySubset() const;
  void add(int member, Subset& subset) const;
  void forEachDivision(const Visit& visit) const;
  void forEachPrefix(int label, const Visit& visit) const;

  // The levels that are present, rising, and what each holds.
  Indexes levels_;
  Indexes rowCounts_;
  Matrix counts_;
  Numbers totals_;
};

}  // namespace goldpan
