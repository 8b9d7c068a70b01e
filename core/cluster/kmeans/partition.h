#pragma once

#include "core/cluster/kmeans/grouping.h"

namespace goldpan {

class PointBlocks;

// Means, by Euclidean distance. Bounds like Hamerly's (2010) let `assign` skip the rows whose
// centre cannot have changed, and give the same labels as measuring them all.
class Partition final : public Grouping {
 public:
  Partition(const Matrix& points, const Numbers& weights, Matrix centers);

  double errorAt(int row, int center) const override;
  double distanceAt(int row, int center) const override;
  int assign() override;
  double update() override;

 protected:
  void forget() override;

 private:
  struct Move {
    int row;
    int from;
  };

  // A row's leads over its second nearest centre and over the rest, when it was last measured, plus
  // the paths of the centres concerned by then.
  struct Bound {
    double toRival = 0;
    double toOthers = 0;
    int center = 0;
    int rival = 0;
  };

  // How much nearer its own centre surely is than any other.
  double leadOf(int row) const;
  void extendPaths(const Numbers& lengths);
  void measure(int row, const PointBlocks& centerBlocks);
  void add(int row, int cluster, double weight);
  void sumAfresh();

  // How far each centre has travelled, and the sum of each update's longest move.
  Numbers paths_;
  double longestPath_ = 0;
  std::vector<Bound> bounds_;
  // The only rows that can come into doubt before the longest path passes the horizon.
  Indexes watched_;
  double horizon_ = 0;
  // Each cluster's weight, and its rows' weighted offsets from its anchor.
  Numbers totals_;
  Matrix anchors_;
  Matrix offsets_;
  // By the one `assign` since the last update.
  std::vector<Move> moves_;
};

}  // namespace goldpan
