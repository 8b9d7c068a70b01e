#pragma once

#include "core/network/network.h"

namespace goldpan {

// Eliminating a node links all its remaining neighbours. It and they are a clique.
struct Elimination {
  int node = 0;
  // Rising.
  Indexes neighbors;
};

// Eliminates every node of the moral graph, in a greedy order that keeps the cliques small.
// Refuses, before any table is allocated, a network whose cliques would not fit.
std::vector<Elimination> triangulate(const Network& network);

}  // namespace goldpan
