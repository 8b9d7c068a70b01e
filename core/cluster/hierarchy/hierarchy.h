#pragma once

#include <cstdint>
#include <vector>

#include "core/base/run.h"

namespace goldpan {

enum class Linkage : std::uint8_t { kSingle, kComplete, kAverage, kCentroid, kWard };

// Joins the clusters that hold two rows.
struct Join {
  int first = 0;
  int second = 0;
  double height = 0;
};

// SciPy's linkage matrix. Each merge is a row of: the two clusters, their distance, and the count
// of rows. Clusters below n are single rows; merge i makes cluster n + i.
Matrix linkageMatrix(const std::vector<Join>& joins);

// Undoes the last merges, which gives exactly the count asked for even where heights tie or fall.
// Clusters are numbered in order of their first rows.
Value cutHierarchy(const Matrix& merges, int askedCount, Run& run);

}  // namespace goldpan
