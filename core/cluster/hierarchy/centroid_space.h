#pragma once

#include "core/cluster/hierarchy/agglomerate.h"
#include "core/neighbors/kd_tree.h"

namespace goldpan {

// Ward's squared distance is the centroids' times this: twice the rise in squared error, so that
// two single rows are as far apart as their points, as in SciPy.
inline double wardFactor(double weightA, double weightB) {
  return 2 * weightA * weightB / (weightA + weightB);
}

// Centroid and Ward linkage need only each cluster's centroid and weight. A k-d tree of the
// centroids finds partners, so memory is linear in the rows.
class CentroidSpace : public ClusterSpace {
 public:
  CentroidSpace(Matrix points, Numbers weights, Linkage linkage);

  Partner nearest(int cluster) override;
  double heightOf(double distance) const override;
  void merge(int first, int second) override;

 private:
  class PartnerSearch;

  double factor(double weightA, double weightB) const {
    return isWard_ ? wardFactor(weightA, weightB) : 1;
  }
  void rebuild();

  bool isWard_;
  Matrix centroids_;
  Numbers weights_;
  KdTree tree_;
  // No cluster is lighter, which bounds Ward's distance to a whole box.
  double leastWeight_;
  int clusterCount_;
};

}  // namespace goldpan
