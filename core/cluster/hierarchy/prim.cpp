#include <algorithm>

#include "core/base/limits.h"
#include "core/cluster/hierarchy/spanning_edges.h"
#include "core/cluster/row_pool.h"

namespace goldpan {

// Grows one tree, always by the shortest edge out of it. Each row still outside keeps its shortest
// edge into the tree.
std::vector<Edge> connectByPrim(const Distances& distances, Run& run) {
  kPairedRowLimit.check(distances.rowCount());
  RowPool outside(distances);
  std::vector<Edge> links(outside.size());
  Numbers reaches(outside.size(), kInfinity);
  std::vector<Edge> edges;
  for (int joining = 0; outside.size() > 1;) {
    const int newest = outside.rows()[joining];
    outside.remove(joining);
    removeSlot(links, joining);
    removeSlot(reaches, joining);

    Edge shortest;
    for (int slot = 0; const double key : outside.keysFrom(newest)) {
      if (key <= reaches[slot]) {
        links[slot] = std::min(links[slot], Edge::between(newest, outside.rows()[slot], key));
        reaches[slot] = distanceOfRank(links[slot].rank) * (1 + kTieTolerance);
      }
      if (links[slot].rank <= shortest.rank && links[slot] < shortest) {
        shortest = links[slot];
        joining = slot;
      }
      ++slot;
    }
    edges.push_back(shortest);
    const double shareOutside = static_cast<double>(outside.size()) / distances.rowCount();
    run.progress(1 - shareOutside * shareOutside);
  }
  return edges;
}

}  // namespace goldpan
