#include "core/cluster/judging/silhouette.h"

#include <algorithm>

#include "core/base/algebra.h"
#include "core/base/limits.h"
#include "core/base/sort.h"
#include "core/cluster/clustering.h"
#include "core/cluster/row_pool.h"

namespace goldpan {

Value silhouettesOf(const Distances& distances, const Indexes& labels, int mostRows, Run& run) {
  Indexes rows = ascendingOrder(Numbers(labels.begin(), labels.end()));
  std::erase_if(rows, [&](int row) { return labels[row] == kNoise; });
  // Each cluster is a stretch of the slots.
  Indexes starts = indexesWhere(sizeOf(rows), [&](int slot) {
    return slot == 0 || labels[rows[slot]] != labels[rows[slot - 1]];
  });
  const int clusterCount = sizeOf(starts);
  starts.push_back(sizeOf(rows));
  const int scoredCount = clusterCount < 2 ? 0 : std::min(mostRows, sizeOf(rows));
  kPairedRowLimit.check(scoredCount);
  Indexes scored = pick(rows, run.random().distinct(scoredCount, sizeOf(rows)));
  std::ranges::sort(scored);

  RowPool pool(distances, rows);
  const Numbers ones(rows.size(), 1);
  Numbers silhouettes;
  Numbers within;
  Numbers nearest;
  for (const int row : scored) {
    const std::span<const double> gaps = pool.distancesFrom(row);
    double& a = within.emplace_back(0);
    double& b = nearest.emplace_back(kInfinity);
    bool isAlone = false;
    for (int cluster = 0; cluster < clusterCount; ++cluster) {
      const int size = starts[cluster + 1] - starts[cluster];
      const double total = dot(gaps.subspan(starts[cluster], size), ones);
      if (labels[rows[starts[cluster]]] == labels[row]) {
        isAlone = size == 1;
        a = total / std::max(1, size - 1);
      } else {
        b = std::min(b, total / size);
      }
    }
    silhouettes.push_back(isAlone || a == b ? 0 : (b - a) / std::max(a, b));
    run.progress(static_cast<double>(sizeOf(silhouettes)) / scoredCount);
  }
  return Value::record()
      .with("silhouette", scored.empty() ? Value() : sum(silhouettes) / scoredCount)
      .with("silhouetteRows", scored)
      .with("silhouettes", silhouettes)
      .with("within", within)
      .with("nearest", nearest);
}

}  // namespace goldpan
