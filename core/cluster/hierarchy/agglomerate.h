#pragma once

#include "core/cluster/hierarchy/hierarchy.h"

namespace goldpan {

// The current clusters, each named by its first row, and the distances between them.
class ClusterSpace {
 public:
  static constexpr int kNobody = -1;

  struct Partner {
    int cluster = kNobody;
    // In any measure that rises with the height; `heightOf` converts it.
    double distance = 0;
  };

  virtual ~ClusterSpace() = default;

  // The nearest other cluster; of equals, the first. It may look only at later clusters if merging
  // never brings a cluster nearer than both its parts were.
  virtual Partner nearest(int cluster) = 0;
  virtual double heightOf(double distance) const = 0;
  // `first` is the lower, and names the union.
  virtual void merge(int first, int second) = 0;
};

// Merges the two nearest clusters until one is left, in the textbook's order. A heap holds each
// cluster's nearest partner, which is looked for again only when a stale pair comes to the top.
std::vector<Join> agglomerate(ClusterSpace& space, int rowCount, Run& run);

}  // namespace goldpan
