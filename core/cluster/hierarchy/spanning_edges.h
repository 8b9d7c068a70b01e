#pragma once

#include <algorithm>
#include <vector>

#include "core/base/run.h"
#include "core/base/ties.h"
#include "core/cluster/distances.h"

namespace goldpan {

// Ordered by length and then by rows. With no two equal, the tree is unique.
struct Edge {
  double rank = kInfinity;
  int higher = 0;

  static Edge between(int a, int b, double key) {
    return {.rank = rankKey(key, std::min(a, b)), .higher = std::max(a, b)};
  }
  int lower() const { return indexOfRank(rank); }
  bool exists() const { return rank < kInfinity; }
  auto operator<=>(const Edge& other) const = default;
};

// Two ways to the same minimum spanning tree. The first is far faster while a k-d tree can prune.
std::vector<Edge> connectByBoruvka(const Matrix& points, Run& run);
std::vector<Edge> connectByPrim(const Distances& distances, Run& run);

}  // namespace goldpan
