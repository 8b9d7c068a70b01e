#include "core/cluster/density/reach.h"

#include <algorithm>

#include "core/cluster/row_pool.h"

namespace goldpan {

Value densityReach(const Distances& distances, const Numbers& weights, DensityRule rule, int from,
                   int to, Run& run) {
  const Indexes isCore = findDenseGroups(distances, weights, rule, run).isCore;
  const double reach = distances.keyWithin(rule.eps);
  RowPool unseen(distances, indexesWhere(sizeOf(isCore), [&](int row) {
                   return row != from && (row == to || isCore[row] != 0);
                 }));
  Indexes cameFrom(isCore.size(), -1);
  Indexes queue{from};
  for (int next = 0; next < sizeOf(queue) && cameFrom[to] < 0; ++next) {
    const int row = queue[next];
    const std::span<const double> keys = unseen.keysFrom(row);
    for (int slot = unseen.size() - 1; slot >= 0; --slot) {
      const int other = unseen.rows()[slot];
      if (keys[slot] > reach || isCore[row] + isCore[other] == 0) continue;
      cameFrom[other] = row;
      queue.push_back(other);
      unseen.remove(slot);
    }
  }
  Indexes chain;
  for (int row = to; row >= 0 && cameFrom[to] >= 0; row = cameFrom[row]) chain.push_back(row);
  std::ranges::reverse(chain);
  return Value::record()
      .with("distance", distances.between(from, to))
      .with("eps", rule.eps)
      .with("isCore", Value::List{isCore[from] != 0, isCore[to] != 0})
      .with("chain", chain);
}

}  // namespace goldpan
