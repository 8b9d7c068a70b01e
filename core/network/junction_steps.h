#pragma once

#include "core/network/factor.h"
#include "core/network/junction_tree.h"

namespace goldpan {

// The moral graph, each elimination of the triangulation, and the tree of cliques.
void recordConstruction(const JunctionTree& tree, Recorder& recorder);

// `message` is `potential`, the sender's, summed onto the nodes that the two cliques share.
Value messageStep(int from, int to, const Factor& potential, const Factor& message);

}  // namespace goldpan
