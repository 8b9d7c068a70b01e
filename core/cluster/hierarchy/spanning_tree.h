#pragma once

#include "core/cluster/distances.h"
#include "core/cluster/hierarchy/hierarchy.h"

namespace goldpan {

// Single linkage's merges are the edges of the minimum spanning tree, shortest first (Gower and
// Ross 1969). Of equal edges, the one with the first rows wins. Memory is linear in the rows.
std::vector<Join> minimumSpanningTree(const Distances& distances, Run& run);

}  // namespace goldpan
