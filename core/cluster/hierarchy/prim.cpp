#include "core/cluster/hierarchy/spanning_edges.h"
#include "core/neighbors/point_blocks.h"

namespace goldpan {

// Grows one tree, always by the shortest edge out of it. The rows still outside are kept packed
// in the first slots, each with its shortest edge into the tree.
std::vector<Edge> connectByPrim(const Matrix& points, Run& run) {
  PointBlocks blocks(points);
  Indexes outside = firstIndexes(points.rowCount());
  std::vector<Edge> links(outside.size());
  Numbers reaches(outside.size(), kInfinity);
  std::vector<Edge> edges;
  for (int joining = 0; outside.size() > 1;) {
    const int newest = outside[joining];
    outside[joining] = outside.back();
    outside.pop_back();
    const int count = sizeOf(outside);
    links[joining] = links[count];
    reaches[joining] = reaches[count];
    if (joining < count) blocks.put(joining, points[outside[joining]]);

    Edge shortest;
    blocks.forEachDistance(points[newest], 0, count, [&](int slot, double square) {
      if (square <= reaches[slot]) {
        links[slot] = std::min(links[slot], Edge::between(newest, outside[slot], square));
        reaches[slot] = distanceOfRank(links[slot].rank) * (1 + kTieTolerance);
      }
      if (links[slot].rank <= shortest.rank && links[slot] < shortest) {
        shortest = links[slot];
        joining = slot;
      }
    });
    edges.push_back(shortest);
    const double shareOutside = static_cast<double>(count) / points.rowCount();
    run.progress(1 - shareOutside * shareOutside);
  }
  return edges;
}

}  // namespace goldpan
