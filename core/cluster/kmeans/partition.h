#pragma once

#include "core/cluster/kmeans/grouping.h"

namespace goldpan {

class PointBlocks;

// Means, by Euclidean distance. Hamerly's (2010) bounds let `assign` skip the rows whose centre
// cannot have changed, and give the same labels as measuring them all.
class Partition final : public Grouping {
 public:
  Partition(const Matrix& points, const Numbers& weights, Matrix centers);

  double errorAt(int row, int center) const override;
  double distanceAt(int row, int center) const override;
  int assign() override;
  double update() override;

 private:
  struct Move {
    int row;
    int from;
  };

  void forget() override;
  void measure(int row, const PointBlocks& centerBlocks);
  void add(int row, int cluster, double weight);
  void sumAfresh();

  // How far a cluster's rows may have come nearer to another centre, beside their own, in all the
  // updates so far; and the drift up to which each row is sure of its centre.
  Numbers drifts_;
  Numbers margins_;
  // Each cluster's weight, and its rows' weighted offsets from its anchor.
  Numbers totals_;
  Matrix anchors_;
  Matrix offsets_;
  // By the one `assign` since the last update.
  std::vector<Move> moves_;
};

}  // namespace goldpan
