#include "core/cluster/hierarchy/merge_steps.h"

#include <algorithm>

#include "core/base/ties.h"
#include "core/cluster/hierarchy/matrix_space.h"

namespace goldpan {

const StepEvent<int> kAgnesStartStep{"agnes.start", {"clusterCount"}};
// `clusters` and their square of `distances` are empty while there are too many to show.
const StepEvent<int, Indexes, Numbers, bool> kAgnesMergeStep{
    "agnes.merge", {"merge", "clusters", "distances", "tied"}};

namespace {

// Tables of up to this many rows keep a matrix, which is shown once it has shrunk enough to read.
constexpr int kMostRowsWithMatrix = 400;
constexpr int kMostClustersShown = 12;

Value stepWithMatrix(int merge, double height, const MatrixSpace& space,
                     const Indexes& clusterOfRow) {
  Numbers distances;
  int nearestPairs = 0;
  for (const int a : space.clusters()) {
    for (const int b : space.clusters()) {
      distances.push_back(a == b ? 0 : space.between(a, b));
      if (a < b && distances.back() <= height * (1 + kTieTolerance)) ++nearestPairs;
    }
  }
  return kAgnesMergeStep(merge, pick(clusterOfRow, space.clusters()), distances, nearestPairs > 1);
}

Value stepWithoutMatrix(int merge, const Matrix& merges) {
  const bool tied =
      merge + 1 < merges.rowCount() && tieKey(merges[merge][2]) == tieKey(merges[merge + 1][2]);
  return kAgnesMergeStep(merge, {}, {}, tied);
}

void replayOnMatrix(const Matrix& merges, MatrixSpace space, Recorder& recorder) {
  const int rowCount = merges.rowCount() + 1;
  Indexes clusterOfRow = firstIndexes(rowCount);
  Indexes firstRowOf = firstIndexes(rowCount);
  for (int i = 0; i < merges.rowCount(); ++i) {
    recorder.record(sizeOf(space.clusters()) <= kMostClustersShown
                        ? stepWithMatrix(i, merges[i][2], space, clusterOfRow)
                        : stepWithoutMatrix(i, merges));
    const int a = firstRowOf[static_cast<int>(merges[i][0])];
    const int b = firstRowOf[static_cast<int>(merges[i][1])];
    space.merge(std::min(a, b), std::max(a, b));
    firstRowOf.push_back(std::min(a, b));
    clusterOfRow[std::min(a, b)] = rowCount + i;
  }
}

}  // namespace

void recordMerges(const Matrix& merges, const Distances& distances, const Numbers& weights,
                  Linkage linkage, Recorder& recorder) {
  recorder.record(kAgnesStartStep(distances.rowCount()));
  if (distances.rowCount() <= kMostRowsWithMatrix) {
    return replayOnMatrix(merges, MatrixSpace(distances, weights, linkage), recorder);
  }
  for (int i = 0; i < merges.rowCount() && !recorder.isFull(); ++i) {
    recorder.record(stepWithoutMatrix(i, merges));
  }
}

}  // namespace goldpan
