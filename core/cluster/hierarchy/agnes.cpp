// Agglomerative nesting (Kaufman and Rousseeuw 1990).

#include "core/cluster/hierarchy/centroid_space.h"
#include "core/cluster/hierarchy/cut.h"
#include "core/cluster/hierarchy/matrix_space.h"
#include "core/cluster/hierarchy/merge_steps.h"
#include "core/cluster/hierarchy/spanning_tree.h"
#include "core/model/algorithm.h"

namespace goldpan {
namespace {

const Parameter kLinkage{.name = "linkage",
                         .kind = ParameterKind::kChoice,
                         .byDefault = "ward",
                         .choices = {"single", "complete", "average", "centroid", "ward"}};
const NoteEvent<> kNotEuclidean{"linkage-assumes-euclidean", {}};

// A row of weight 0 still gets a place in the hierarchy: the limit as its weight vanishes.
Numbers withoutZeros(Numbers weights) {
  const double least = std::ranges::max(weights) * 1e-15;
  for (double& weight : weights) weight = std::max(weight, least);
  return weights;
}

std::vector<Join> joinAll(const Distances& distances, const Numbers& weights, Linkage linkage,
                          Run& run) {
  if (linkage == Linkage::kSingle) return minimumSpanningTree(distances, run);
  const bool needsCentroids = linkage == Linkage::kCentroid || linkage == Linkage::kWard;
  if (needsCentroids && distances.areEuclidean()) {
    CentroidSpace space(distances.points(), weights, linkage);
    return agglomerate(space, distances.rowCount(), run);
  }
  if (needsCentroids) run.note(kNotEuclidean());
  MatrixSpace space(distances, weights, linkage);
  return agglomerate(space, distances.rowCount(), run);
}

// Tied merges come in row order, so their heights could fall by a rounding error.
void levelTies(std::vector<Join>& joins) {
  for (int i = 1; i < sizeOf(joins); ++i) {
    const double previous = joins[i - 1].height;
    double& height = joins[i].height;
    if (height < previous && height >= previous * (1 - kTieTolerance)) height = previous;
  }
}

Value cluster(const Dataset& data, const Params& params, Run& run) {
  const Distances distances(data.features, params);
  const Numbers weights = withoutZeros(data.weights);
  const auto linkage = params.choice<Linkage>(kLinkage);
  std::vector<Join> joins = joinAll(distances, weights, linkage, run);
  levelTies(joins);
  const Matrix merges = linkageMatrix(joins);
  if (Recorder* recorder = run.recorder())
    recordMerges(merges, distances, weights, linkage, *recorder);
  return cutAsAsked(merges, params, run);
}

}  // namespace

extern Algorithm agnes() {
  return {.id = "agnes",
          .intakeUnder = Distances::intakeUnder,
          .parameters = {&kLinkage, &kCutCount, &kClusterMetric, &kMinkowskiPower, &kCutHeight},
          .steps = {&kAgnesStartStep, &kAgnesMergeStep},
          .cluster = cluster};
}

}  // namespace goldpan
