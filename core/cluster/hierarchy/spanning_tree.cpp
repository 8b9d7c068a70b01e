#include "core/cluster/hierarchy/spanning_tree.h"

#include <cmath>

#include "core/cluster/hierarchy/spanning_edges.h"
#include "core/neighbors/distance.h"
#include "core/neighbors/kd_tree.h"

namespace goldpan {

std::vector<Join> minimumSpanningTree(const Matrix& points, Run& run) {
  std::vector<Edge> edges =
      (KdTree::prunesWell(points) ? connectByBoruvka : connectByPrim)(points, run);
  std::ranges::sort(edges);
  std::vector<Join> joins;
  for (const Edge& edge : edges) {
    const double length = std::sqrt(squaredDistance(points[edge.lower()], points[edge.higher]));
    joins.push_back({.first = edge.lower(), .second = edge.higher, .height = length});
  }
  return joins;
}

}  // namespace goldpan
