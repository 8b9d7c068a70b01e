#pragma once

#include "core/network/projection.h"
#include "core/network/triangulation.h"

namespace goldpan {

// A network's cliques, joined so that those holding any one node are connected (Lauritzen and
// Spiegelhalter 1988). A network in several pieces has a root for each.
struct JunctionTree {
  static constexpr int kNoParent = -1;

  struct Clique {
    Indexes nodes;
    int entryCount = 1;
    int parent = kNoParent;
    // The nodes that it shares with its parent, and the projections onto them from each side.
    Indexes separator;
    Projection ownSeparator;
    Projection parentSeparator;
  };

  // Where a table over some nodes meets a clique that holds them all.
  struct Seat {
    int clique = 0;
    Projection projection;
  };

  explicit JunctionTree(Network source);

  Network network;
  std::vector<Elimination> eliminations;
  // Children come before their parents.
  std::vector<Clique> cliques;
  // For each node: of its conditional table, and of its own states.
  std::vector<Seat> tableSeats;
  std::vector<Seat> stateSeats;
};

}  // namespace goldpan
