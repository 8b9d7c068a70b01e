#pragma once

#include "core/network/network.h"

namespace goldpan {

// Each node's neighbours, rising.
using Graph = std::vector<Indexes>;

// Links every two members. Returns the links that are new, as pairs.
Indexes linkAll(Graph& graph, const Indexes& members);

// Each node is linked to its parents, and those to each other. A node's neighbours are then its
// Markov blanket.
Graph moralGraph(const Network& network);

// The moral graph's links that are no arcs, as pairs.
Indexes marriagesIn(const Network& network);

Graph childrenIn(const Network& network);

// Parents before children, and otherwise as the network lists them.
Indexes ancestralOrder(const Network& network);

// For each node, whether it is one of these or an ancestor of one.
std::vector<bool> ancestryOf(const Network& network, Indexes nodes);

}  // namespace goldpan
