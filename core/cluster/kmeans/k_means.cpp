// k-means (Lloyd 1957; MacQueen 1967).

#include "core/cluster/kmeans/lloyd.h"
#include "core/cluster/kmeans/partition.h"
#include "core/model/algorithm.h"
#include "core/model/iterating.h"

namespace goldpan {
namespace {

const Parameter kStartCount = startCountParameter(10);
const Parameter kMaxIter = maxIterParameter(300);
const Parameter kTolerance = centerToleranceParameter(0);

Value cluster(const Dataset& data, const Params& params, Run& run) {
  const Matrix points = data.features.toMatrix();
  Partition partition(points, data.weights, {});
  return bestOfLloydRuns(partition, data, params, run);
}

}  // namespace

extern Algorithm kMeans() {
  return {
      .id = "k-means",
      .parameters = {&kCenterCount, &kInit, &kStartCount, &kMaxIter, &kTolerance},
      .steps = {&kCentersStartStep, &kCentersAssignStep, &kCentersReseedStep, &kCentersUpdateStep},
      .cluster = cluster};
}

}  // namespace goldpan
