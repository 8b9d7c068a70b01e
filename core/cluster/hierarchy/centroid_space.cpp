#include "core/cluster/hierarchy/centroid_space.h"

#include <cmath>

#include "core/base/eigen.h"

namespace goldpan {
namespace {

// Averaging points far from the origin would round away the differences between them.
Matrix movedToOrigin(Matrix points) {
  const Eigen::RowVectorXd corner = asEigen(points).colwise().minCoeff();
  asEigen(points).rowwise() -= corner;
  return points;
}

}  // namespace

class CentroidSpace::PartnerSearch {
 public:
  PartnerSearch(const CentroidSpace& space, int cluster)
      : space_(space),
        cluster_(cluster),
        leastFactor_(space.factor(space.weights_[cluster], space.leastWeight_)) {}

  bool opens(int /*node*/, double gap, int firstRow) const {
    return rankKey(gap * leastFactor_, firstRow) < bestRank_;
  }

  double reach() const { return reach_; }

  void offer(int other, double squaredDistance) {
    const double distance =
        squaredDistance * space_.factor(space_.weights_[cluster_], space_.weights_[other]);
    if (other == cluster_ || rankKey(distance, other) >= bestRank_) return;
    bestRank_ = rankKey(distance, other);
    best_ = {.cluster = other, .distance = distance};
    reach_ = distance / leastFactor_ * (1 + kTieTolerance);
  }

  Partner best() const { return best_; }

 private:
  const CentroidSpace& space_;
  int cluster_;
  double leastFactor_;
  Partner best_;
  double bestRank_ = kInfinity;
  double reach_ = kInfinity;
};

CentroidSpace::CentroidSpace(Matrix points, Numbers weights, Linkage linkage)
    : isWard_(linkage == Linkage::kWard),
      centroids_(movedToOrigin(std::move(points))),
      weights_(std::move(weights)),
      tree_(centroids_),
      leastWeight_(std::ranges::min(weights_)),
      clusterCount_(centroids_.rowCount()) {}

ClusterSpace::Partner CentroidSpace::nearest(int cluster) {
  PartnerSearch search(*this, cluster);
  tree_.search(centroids_[cluster], search);
  return search.best();
}

double CentroidSpace::heightOf(double distance) const { return std::sqrt(distance); }

void CentroidSpace::merge(int first, int second) {
  weights_[first] += weights_[second];
  auto centroids = asEigen(centroids_);
  centroids.row(first) +=
      weights_[second] / weights_[first] * (centroids.row(second) - centroids.row(first));
  tree_.remove(second);
  tree_.move(first, centroids_[first]);
  if (--clusterCount_ <= sizeOf(tree_.rows()) / 2) rebuild();
}

void CentroidSpace::rebuild() {
  Indexes clusters = tree_.rows();
  std::erase(clusters, KdTree::kNone);
  leastWeight_ = std::ranges::min(pick(weights_, clusters));
  tree_ = KdTree(centroids_, std::move(clusters));
}

}  // namespace goldpan
