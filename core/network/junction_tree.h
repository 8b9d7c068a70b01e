#pragma once

#include "core/network/projection.h"

namespace goldpan {

// A network's cliques, joined so that those holding any one node are connected (Lauritzen and
// Spiegelhalter 1988). A network in several pieces has a root for each.
struct JunctionTree {
  static constexpr int kNoParent = -1;

  struct Clique {
    Indexes nodes;
    int entryCount = 1;
    int parent = kNoParent;
    // Onto the nodes that it shares with its parent, from each side.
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
  // Children come before their parents.
  std::vector<Clique> cliques;
  // For each node: of its conditional table, and of its own states.
  std::vector<Seat> tableSeats;
  std::vector<Seat> stateSeats;
};

}  // namespace goldpan
