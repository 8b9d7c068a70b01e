#include "core/cluster/hierarchy/agglomerate.h"

#include <algorithm>
#include <queue>

#include "core/base/ties.h"

namespace goldpan {
namespace {

struct Candidate {
  // The distance and the lower cluster.
  double rank;
  int higher;
  // The cluster whose nearest partner this is, and how many merges there had been by then.
  int owner;
  int foundAt;
  double distance;

  int lower() const { return indexOfRank(rank); }
  bool operator>(const Candidate& other) const {
    return rank > other.rank || (rank == other.rank && higher > other.higher);
  }
};

}  // namespace

std::vector<Join> agglomerate(ClusterSpace& space, int rowCount, Run& run) {
  std::vector<Join> joins;
  std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> pairs;
  const auto findPartner = [&](int owner) {
    const auto [partner, distance] = space.nearest(owner);
    if (partner == ClusterSpace::kNobody) return;
    pairs.push({.rank = rankKey(distance, std::min(owner, partner)),
                .higher = std::max(owner, partner),
                .owner = owner,
                .foundAt = sizeOf(joins),
                .distance = distance});
  };
  // The first search for every row is about a third of the work.
  for (int row = 0; row < rowCount; ++row) {
    findPartner(row);
    run.progress(row / 3.0 / rowCount);
  }

  Indexes changedAt(rowCount);
  while (sizeOf(joins) < rowCount - 1) {
    const Candidate pair = pairs.top();
    pairs.pop();
    const auto hasChanged = [&](int cluster) { return changedAt[cluster] > pair.foundAt; };
    if (hasChanged(pair.owner)) continue;
    if (hasChanged(pair.lower()) || hasChanged(pair.higher)) {
      findPartner(pair.owner);
      continue;
    }
    joins.push_back({pair.lower(), pair.higher, space.heightOf(pair.distance)});
    space.merge(pair.lower(), pair.higher);
    changedAt[pair.lower()] = changedAt[pair.higher] = sizeOf(joins);
    findPartner(pair.lower());
    run.progress((1 + 2.0 * sizeOf(joins) / rowCount) / 3);
  }
  return joins;
}

}  // namespace goldpan
