// DBSCAN (Ester, Kriegel, Sander and Xu 1996).

#include <utility>

#include "core/cluster/clustering.h"
#include "core/cluster/density/density.h"
#include "core/model/algorithm.h"

namespace goldpan {
namespace {

const StepEvent<double> kCountStep{"dbscan.count", {"eps"}};
// A row's neighbours are looked up. If it is a core row, those that `joined` enter its cluster.
// `distances` are to the neighbours, and empty unless the table is small.
const StepEvent<int, int, bool, Indexes, Numbers, double, Indexes> kVisitStep{
    "dbscan.visit", {"row", "cluster", "starts", "neighbors", "distances", "weight", "joined"}};
const StepEvent<int> kClusterStep{"dbscan.cluster", {"cluster"}};

constexpr int kMostRowsVisited = 1000;

// Tells the result in the textbook's order: each cluster grows outwards from its first core row.
class Tour {
 public:
  Tour(const Distances& distances, const Numbers& weights, const DenseGroups& groups, double eps,
       Recorder& recorder)
      : distances_(distances),
        weights_(weights),
        groups_(groups),
        reach_(distances.keyWithin(eps)),
        recorder_(recorder),
        hasJoined_(weights.size()) {}

  void record() {
    for (int row = 0; row < sizeOf(weights_); ++row) {
      if (hasJoined_[row] != 0) continue;
      const bool starts = groups_.isCore[row] != 0;
      Indexes queue = visit(row, starts ? groups_.labels[row] : kNoise, starts);
      for (int next = 0; next < sizeOf(queue); ++next) {
        if (queue[next] != row) append(queue, visit(queue[next], groups_.labels[row], false));
      }
      if (starts) recorder_.record(kClusterStep(groups_.labels[row]));
    }
  }

 private:
  // A large table's visits are steps only where they add rows.
  Indexes visit(int row, int cluster, bool starts) {
    const bool isSmall = sizeOf(weights_) <= kMostRowsByHand;
    const Indexes neighbors = indexesWhere(
        sizeOf(weights_), [&](int other) { return distances_.key(row, other) <= reach_; });
    Indexes joined;
    Numbers gaps;
    for (const int other : neighbors) {
      if (groups_.isCore[row] != 0 && std::exchange(hasJoined_[other], 1) == 0)
        joined.push_back(other);
      if (isSmall) gaps.push_back(distances_.between(row, other));
    }
    if (isSmall || !joined.empty())
      recorder_.record(kVisitStep(row, cluster, starts, neighbors, gaps,
                                  sum(pick(weights_, neighbors)), joined));
    return joined;
  }

  const Distances& distances_;
  const Numbers& weights_;
  const DenseGroups& groups_;
  double reach_;
  Recorder& recorder_;
  Indexes hasJoined_;
};

Value cluster(const Dataset& data, const Params& params, Run& run) {
  const Distances distances(data.features, params);
  const double eps = epsOf(distances, params);
  DenseGroups groups =
      findDenseGroups(distances, data.weights, {eps, params.real(kMinSamples)}, run);
  if (Recorder* recorder = run.recorder()) {
    recorder->record(kCountStep(eps));
    if (data.rowCount() <= kMostRowsVisited)
      Tour(distances, data.weights, groups, eps, *recorder).record();
    for (int each = 0; each < groups.count && data.rowCount() > kMostRowsVisited; ++each)
      recorder->record(kClusterStep(each));
  }
  return clusteringOf(std::move(groups.labels), groups.count, 0, run)
      .with("isCore", std::move(groups.isCore))
      .with("eps", eps);
}

}  // namespace

extern Algorithm dbscan() {
  return {.id = "dbscan",
          .intakeUnder = Distances::intakeUnder,
          .parameters = {&kEps, &kMinSamples, &kClusterMetric, &kMinkowskiPower},
          .steps = {&kCountStep, &kVisitStep, &kClusterStep},
          .cluster = cluster};
}

}  // namespace goldpan
