#pragma once

#include "core/data/table.h"
#include "core/network/network.h"

namespace goldpan {

// How a column's cells become a node's states.
struct Bins {
  // 0 for numbers.
  int levelCount = 0;
  // A number's states are the stretches up to each edge, and above the last.
  Numbers edges;
  // If the column has few different numbers, each has a state to itself.
  Numbers values;

  static Bins of(const Dataset& data, const Column& column, int mostBins);
  static Bins from(const Value& saved);
  Value save() const;

  int stateCount() const { return levelCount > 0 ? levelCount : sizeOf(edges) + 1; }
  int stateOf(double cell) const;
};

// The rows that a network learns from.
struct Cases {
  struct Variable {
    Bins bins;
    // For each row; kUnobserved where its cell is missing.
    Indexes states;
    // It has no column at all.
    bool isHidden = false;

    bool isComplete() const { return std::ranges::min(states) != kUnobserved; }
  };

  // A variable for each feature and, if the rows have classes, a last one for those.
  static Cases of(const Dataset& data, int mostBins);

  int rowCount() const { return sizeOf(weights); }
  int nodeCount() const { return sizeOf(variables); }
  int stateCount(int node) const { return variables[node].bins.stateCount(); }
  bool isComplete() const { return std::ranges::all_of(variables, &Variable::isComplete); }

  // A node for each variable, with no arcs, tables or names.
  Network unlinked() const;
  // Each variable's state in one row.
  Indexes statesIn(int row) const;

  // Draws each missing cell from the rest of its column. That weakens a dependence a little, where
  // the most common state would invent one between columns that go missing together.
  Cases filledIn(Random& random) const;

  std::vector<Variable> variables;
  Numbers weights;
  Indexes rowIds;
};

// Adds up the rows' weights for some variables, laid out as a table over them is.
class Tally {
 public:
  Tally(const Cases& cases, const Indexes& nodes);

  int size() const { return size_; }
  // Passes over the rows that lack one of them.
  Numbers counts() const;
  // With one more variable, which comes first. No cell may be missing.
  Numbers countsWith(int node) const;

 private:
  const Cases& cases_;
  int size_ = 1;
  // For each row: its entry in the table, or kUnobserved.
  Indexes entries_;
};

}  // namespace goldpan
