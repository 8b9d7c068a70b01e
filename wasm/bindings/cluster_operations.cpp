#include "wasm/bindings/cluster_operations.h"

#include "core/base/limits.h"
#include "core/cluster/density/reach.h"
#include "core/cluster/hierarchy/hierarchy.h"
#include "core/cluster/judging/agreement.h"
#include "core/cluster/judging/cophenetic.h"
#include "core/cluster/judging/hopkins.h"
#include "core/cluster/judging/projection.h"
#include "core/cluster/judging/scatter.h"
#include "core/cluster/judging/silhouette.h"
#include "core/cluster/row_pool.h"

namespace goldpan {
namespace {

// A request's table, prepared, with the distances between its rows.
struct Space {
  Space(const Value& request, Run& run)
      : data(datasetFrom(request)),
        params(prepareToCluster(recipeFrom(request), data, run)),
        distances(data.features, params) {}

  Dataset data;
  Params params;
  Distances distances;
};

Value cluster(const Value& request, Run& run) {
  return findClusters(recipeFrom(request), datasetFrom(request), run);
}

Value cut(const Value& request, Run& run) {
  return cutHierarchy({request["merges"].numbers(), 4}, request["clusterCount"].integer(), run);
}

Value judge(const Value& request, Run& run) {
  const Space space(request, run);
  const Indexes& labels = request["clusters"].indexes();
  Value result = silhouettesOf(space.distances, labels, request["sampleSize"].integer(), run);
  if (space.distances.areEuclidean()) judgeScatter(space.distances.points(), labels, result);
  if (!space.data.labels.empty())
    result.set("agreement", agreementOf(labels, space.data.labels, space.data.classCount));
  if (!request["merges"].isNull())
    result.set("cophenetic",
               copheneticCorrelation(space.distances, {request["merges"].numbers(), 4}, run));
  return result;
}

Value hopkins(const Value& request, Run& run) {
  return hopkinsOf(Space(request, run).distances.points(), run.random());
}

Value project(const Value& request, Run& run) {
  const Space space(request, run);
  return space.distances.areEuclidean() ? principalComponents(space.data.features)
                                        : placeByDistances(space.distances);
}

Value distancesAmong(const Value& request, Run& run) {
  const Indexes& rows = request["rows"].indexes();
  kCellLimit.check(1.0 * sizeOf(rows) * sizeOf(rows));
  const Space space(request, run);
  RowPool pool(space.distances, rows);
  Numbers cells;
  for (const int row : rows) append(cells, pool.distancesFrom(row));
  return cells;
}

Value kDistances(const Value& request, Run& run) {
  const Space space(request, run);
  return sortedCoreDistances(space.distances, space.params.integer(kMinSamples),
                             request["sampleSize"].integer());
}

Value reach(const Value& request, Run& run) {
  const Space space(request, run);
  const DensityRule rule{epsOf(space.distances, space.params), space.params.real(kMinSamples)};
  const Indexes& rows = request["rows"].indexes();
  return densityReach(space.distances, space.data.weights, rule, rows[0], rows[1], run);
}

}  // namespace

const Operations& clusterOperations() {
  static const Operations kOperations{{"cluster", cluster},       {"cutHierarchy", cut},
                                      {"judgeClusters", judge},   {"hopkins", hopkins},
                                      {"project", project},       {"distances", distancesAmong},
                                      {"kDistances", kDistances}, {"densityReach", reach}};
  return kOperations;
}

}  // namespace goldpan
