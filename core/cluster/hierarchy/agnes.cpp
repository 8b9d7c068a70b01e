// Agglomerative nesting (Kaufman and Rousseeuw 1990).

#include "core/cluster/hierarchy/centroid_space.h"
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
const Parameter kClusterCount{
    .name = "nClusters", .byDefault = 2, .legal = {.least = 1}, .slider = {1, 12}};

// A row of weight 0 still gets a place in the hierarchy: the limit as its weight vanishes.
Numbers withoutZeros(Numbers weights) {
  const double least = std::ranges::max(weights) * 1e-15;
  for (double& weight : weights) weight = std::max(weight, least);
  return weights;
}

std::vector<Join> joinAll(const Matrix& points, const Numbers& weights, Linkage linkage, Run& run) {
  if (linkage == Linkage::kSingle) return minimumSpanningTree(points, run);
  if (linkage == Linkage::kCentroid || linkage == Linkage::kWard) {
    CentroidSpace space(points, weights, linkage);
    return agglomerate(space, points.rowCount(), run);
  }
  MatrixSpace space(points, weights, linkage);
  return agglomerate(space, points.rowCount(), run);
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
  const Matrix points = data.features.toMatrix();
  const Numbers weights = withoutZeros(data.weights);
  const auto linkage = params.choice<Linkage>(kLinkage);
  std::vector<Join> joins = joinAll(points, weights, linkage, run);
  levelTies(joins);
  const Matrix merges = linkageMatrix(joins);
  if (Recorder* recorder = run.recorder())
    recordMerges(merges, points, weights, linkage, *recorder);
  return cutHierarchy(merges, params.integer(kClusterCount), run).with("merges", merges.cells());
}

}  // namespace

extern Algorithm agnes() {
  return {.id = "agnes",
          .parameters = {&kLinkage, &kClusterCount},
          .steps = {&kAgnesStartStep, &kAgnesMergeStep},
          .cluster = cluster};
}

}  // namespace goldpan
