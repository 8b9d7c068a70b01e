#pragma once

// What DBSCAN and OPTICS share.

#include "core/base/run.h"
#include "core/cluster/distances.h"

namespace goldpan {

extern const Parameter kEps;
extern const Parameter kMinSamples;

// Stands for a distance that there is none of, as results hold only finite numbers.
inline constexpr double kUndefined = -1;

// The same, rising, for up to so many rows from all over the table. With fewer rows than
// `minSamples`, they reach to the last.
Numbers sortedCoreDistances(const Distances& distances, int minSamples, int mostRows);

// As given, or else the knee of that curve.
double epsOf(const Distances& distances, const Params& params);

struct DenseGroups {
  // Clusters are numbered by their first core rows, and a border row is in the first that reaches
  // it.
  Indexes labels;
  Indexes isCore;
  int count = 0;

  void claimBorder(int row, int label) {
    if (labels[row] < 0 || label < labels[row]) labels[row] = label;
  }
};

struct DensityRule {
  double eps = 0;
  double leastWeight = 0;
};

// DBSCAN's clusters, in memory linear in the rows.
DenseGroups findDenseGroups(const Distances& distances, const Numbers& weights, DensityRule rule,
                            Run& run);

}  // namespace goldpan
