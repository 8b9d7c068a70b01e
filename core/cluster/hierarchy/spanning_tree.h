#pragma once

#include "core/cluster/hierarchy/hierarchy.h"

namespace goldpan {

// Single linkage's merges are the edges of the minimum spanning tree, shortest first (Gower and
// Ross 1969). Of equal edges, the one with the first rows wins. Memory is linear in the rows.
std::vector<Join> minimumSpanningTree(const Matrix& points, Run& run);

}  // namespace goldpan
