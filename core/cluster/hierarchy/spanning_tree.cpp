#include "core/cluster/hierarchy/spanning_tree.h"

#include "core/cluster/hierarchy/spanning_edges.h"
#include "core/neighbors/kd_tree.h"

namespace goldpan {

std::vector<Join> minimumSpanningTree(const Distances& distances, Run& run) {
  std::vector<Edge> edges = distances.areEuclidean() && KdTree::prunesWell(distances.points())
                                ? connectByBoruvka(distances.points(), run)
                                : connectByPrim(distances, run);
  std::ranges::sort(edges);
  std::vector<Join> joins;
  for (const Edge& edge : edges) {
    const double length = distances.between(edge.lower(), edge.higher);
    joins.push_back({.first = edge.lower(), .second = edge.higher, .height = length});
  }
  return joins;
}

}  // namespace goldpan
