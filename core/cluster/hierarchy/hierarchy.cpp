#include "core/cluster/hierarchy/hierarchy.h"

#include "core/base/disjoint_sets.h"
#include "core/cluster/clustering.h"

namespace goldpan {

Matrix linkageMatrix(const std::vector<Join>& joins) {
  const int rowCount = sizeOf(joins) + 1;
  Matrix merges(sizeOf(joins), 4);
  DisjointSets sets(rowCount);
  Indexes clusterOfRoot = firstIndexes(rowCount);
  const auto sizeOfCluster = [&](int cluster) {
    return cluster < rowCount ? 1 : merges[cluster - rowCount][3];
  };
  for (int i = 0; i < sizeOf(joins); ++i) {
    const int first = clusterOfRoot[sets.find(joins[i].first)];
    const int second = clusterOfRoot[sets.find(joins[i].second)];
    merges[i][0] = std::min(first, second);
    merges[i][1] = std::max(first, second);
    merges[i][2] = joins[i].height;
    merges[i][3] = sizeOfCluster(first) + sizeOfCluster(second);
    sets.join(joins[i].first, joins[i].second);
    clusterOfRoot[sets.find(joins[i].first)] = rowCount + i;
  }
  return merges;
}

Value cutHierarchy(const Matrix& merges, int askedCount, Run& run) {
  const int rowCount = merges.rowCount() + 1;
  DisjointSets sets(2 * rowCount);
  for (int i = 0; i < rowCount - askedCount; ++i) {
    sets.join(static_cast<int>(merges[i][0]), rowCount + i);
    sets.join(static_cast<int>(merges[i][1]), rowCount + i);
  }
  Indexes labels(rowCount);
  int clusterCount = 0;
  for (int row = 0; row < rowCount; ++row) {
    const int firstRow = sets.find(row);
    labels[row] = firstRow == row ? clusterCount++ : labels[firstRow];
  }
  return clusteringOf(std::move(labels), clusterCount, askedCount, run);
}

}  // namespace goldpan
