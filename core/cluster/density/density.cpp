#include "core/cluster/density/density.h"

#include <algorithm>

#include "core/base/disjoint_sets.h"
#include "core/cluster/clustering.h"
#include "core/cluster/density/plane_grid.h"

namespace goldpan {

const Parameter kEps = autoRealParameter("eps");
const Parameter kMinSamples{
    .name = "minSamples", .byDefault = 5, .legal = {.least = 1}, .slider = {1, 40}};

Numbers sortedCoreDistances(const Distances& distances, int minSamples, int mostRows) {
  const int count = std::min(mostRows, distances.rowCount());
  Indexes rows;
  for (int i = 0; i < count; ++i)
    rows.push_back(static_cast<int>(1.0 * i * distances.rowCount() / count));
  Numbers found;
  distances.forEachNeighborhood(rows, {.count = std::min(minSamples, distances.rowCount())},
                                [&](int row, const Indexes& neighbors) {
                                  found.push_back(distances.between(row, neighbors.back()));
                                });
  std::ranges::sort(found);
  return found;
}

// The knee lies furthest below the line between the curve's ends. Going a little past it keeps its
// own row off the edge.
double epsOf(const Distances& distances, const Params& params) {
  if (const auto given = params.ifSet(kEps)) return *given;
  const Numbers curve =
      sortedCoreDistances(distances, std::max(2, params.integer(kMinSamples)), 1000);
  Numbers sags;
  for (int i = 0; i < sizeOf(curve); ++i)
    sags.push_back(std::max(
        0.0, std::lerp(curve.front(), curve.back(), i / (sizeOf(curve) - 0.5)) - curve[i]));
  // Among many rows and neighbours the curve bends late, at a radius that bridges clusters. The
  // rows above this share then join as borders anyway.
  const bool bendsLate = distances.rowCount() > 500 && params.integer(kMinSamples) >= 10;
  const int last = bendsLate ? sizeOf(curve) * 85 / 100 : sizeOf(curve);
  return 1.001 * curve[std::clamp(winner(sags), sizeOf(curve) / 2, last)];
}

DenseGroups findDenseGroups(const Distances& distances, const Numbers& weights, DensityRule rule,
                            Run& run) {
  rule.leastWeight *= 1 - kTieTolerance;
  if (distances.areEuclidean() && distances.points().columnCount() <= 2) {
    if (auto groups = findDenseGroupsInPlane(distances.points(), weights, rule))
      return std::move(*groups);
  }

  const int count = distances.rowCount();
  DenseGroups groups{Indexes(count, kNoise), Indexes(count)};
  DisjointSets sets(count);
  Indexes maybeBorders;
  distances.forEachNeighborhood(firstIndexes(count), {.radius = rule.eps},
                                [&](int row, const Indexes& neighbors) {
                                  run.progress(static_cast<double>(row) / count);
                                  if (sum(pick(weights, neighbors)) < rule.leastWeight) {
                                    if (sizeOf(neighbors) > 1) maybeBorders.push_back(row);
                                    return;
                                  }
                                  groups.isCore[row] = 1;
                                  for (const int other : neighbors) {
                                    if (groups.isCore[other] != 0) sets.join(row, other);
                                  }
                                });
  for (int row = 0; row < count; ++row)
    groups.labels[row] = groups.isCore[row] != 0 ? sets.find(row) : kNoise;
  groups.count = 1 + std::ranges::max(renumber(groups.labels, count));
  distances.forEachNeighborhood(maybeBorders, {.radius = rule.eps},
                                [&](int row, const Indexes& neighbors) {
                                  for (const int other : neighbors) {
                                    if (groups.isCore[other] != 0)
                                      groups.claimBorder(row, groups.labels[other]);
                                  }
                                });
  return groups;
}

}  // namespace goldpan
