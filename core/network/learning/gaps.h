#pragma once

#include <compare>

#include "core/network/network.h"

// A row's known cells cut the network into small pieces that stand alone, so the cost of inference
// follows what is missing and not the size of the network.
namespace goldpan {

// Unknown nodes of a row that share tables, directly or through each other.
struct Gap {
  // Both rise. `families` are the nodes whose tables mention one of `nodes`.
  Indexes nodes;
  Indexes families;
  // In each of those tables: the row's entry, were every unknown node in its first state.
  Indexes firstEntries;

  auto operator<=>(const Gap& other) const = default;
};

class GapFinder {
 public:
  explicit GapFinder(const Network& network);

  // `row` has each node's state, and that of `node` is unknown.
  Gap around(int node, const Indexes& row) const { return grow(node, row, {}); }
  // Only what its posterior depends on. The table of an unknown node with no known descendant
  // sums to 1, so it is left out.
  Gap bearingOn(int node, const Indexes& row) const;
  std::vector<Gap> allIn(const Indexes& row) const;

 private:
  // Of the tables of all nodes or, unless it is empty, of those that `isKept`.
  Gap grow(int node, const Indexes& row, const std::vector<bool>& isKept) const;

  const Network& network_;
  // For each node: itself and its children.
  std::vector<Indexes> familiesWith_;
};

struct GapPosterior {
  // The chance that the row falls in an entry of a node's table. An entry may come more than once.
  struct Share {
    int node;
    int entry;
    double chance;
  };

  // None if the row is impossible.
  std::vector<Share> shares;
  // Of the product of the gap's tables, summed over its unknown states.
  double logProbability = 0;

  // Adds to these the chances of an unknown node's states.
  void addChances(int node, std::span<double> chances) const;
};

// How far apart a member's states lie in a family's table; 0 if it is no member.
int strideOf(int member, int family, const Network& network);

// The tables' logarithms, taken once for many rows.
std::vector<Numbers> logTablesOf(const Network& network);

GapPosterior inferGap(const Network& network, const std::vector<Numbers>& logTables,
                      const Gap& gap);

}  // namespace goldpan
