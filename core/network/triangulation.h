#pragma once

#include "core/network/graph.h"

namespace goldpan {

// Eliminating a node links all its remaining neighbours. It and they are a clique.
struct Elimination {
  int node = 0;
  // Rising.
  Indexes neighbors;
  // The links that this added, as pairs.
  Indexes links;
};

struct EliminationOrder {
  std::vector<Elimination> eliminations;
  // In all the cliques.
  double entryCount = 0;
};

// Eliminates `nodes` from the graph: any that are among `first` in that order, and the rest in a
// greedy order that keeps the cliques small. Refuses, before any table is allocated, cliques that
// would not fit.
EliminationOrder triangulate(const Network& network, const Graph& graph, const Indexes& nodes,
                             const Indexes& first = {});

}  // namespace goldpan
