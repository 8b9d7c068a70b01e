#pragma once

#include "core/cluster/distances.h"
#include "core/cluster/hierarchy/agglomerate.h"

namespace goldpan {

// The textbook's distance matrix, updated by Lance and Williams's (1967) formulas. It takes
// memory for every pair of rows.
class MatrixSpace : public ClusterSpace {
 public:
  MatrixSpace(const Distances& distances, Numbers weights, Linkage linkage);

  Partner nearest(int cluster) override;
  double heightOf(double distance) const override { return distance; }
  void merge(int first, int second) override;

  // Rising.
  const Indexes& clusters() const { return clusters_; }
  double between(int a, int b) const { return distances_[cell(a, b)]; }

 private:
  // The upper triangle, row by row.
  std::ptrdiff_t cell(int a, int b) const { return a < b ? rowStarts_[a] + b : rowStarts_[b] + a; }
  Numbers distancesFrom(int cluster) const;
  template <class Formula>
  void updateDistances(int first, int second, Formula distanceToUnion);

  Linkage linkage_;
  Numbers weights_;
  Indexes clusters_;
  std::vector<std::ptrdiff_t> rowStarts_;
  Numbers distances_;
};

}  // namespace goldpan
