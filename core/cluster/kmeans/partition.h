#pragma once

#include <optional>

#include "core/base/arrays.h"

namespace goldpan {

class PointBlocks;

// Rows assigned to centres, with Lloyd's two moves. Hamerly's (2010) bounds let `assign` skip the
// rows whose centre cannot have changed, and give the same labels as measuring them all.
class Partition {
 public:
  Partition(const Matrix& points, const Numbers& weights, Matrix centers);

  const Matrix& centers() const { return centers_; }
  const Indexes& labels() const { return labels_; }
  // Of the rows in each cluster.
  Numbers clusterWeights() const;
  double squaredError() const;

  // Gives each row to its nearest centre, the first if tied. Returns how many rows moved.
  int assign();
  // Moves each centre to the mean of its rows. Returns the sum of the squared moves.
  double update();

  struct Reseeding {
    int cluster;
    int row;
  };
  // Moves an empty cluster's centre onto the row that is furthest from its own. Nothing if no
  // cluster is empty, or if every row is on its centre.
  std::optional<Reseeding> reseedEmptyCluster();
  void dropEmptyClusters();

 private:
  void measure(int row, const PointBlocks& centerBlocks);
  void moveCentersToMeans();
  int memberOf(int cluster);
  void relabel(int row, int label);
  Numbers halfGaps(const PointBlocks& centerBlocks) const;
  double errorOf(int row) const;

  const Matrix& points_;
  const Numbers& weights_;
  Matrix centers_;
  Indexes labels_;
  // Rows with weight in each cluster.
  Indexes sizes_;
  // A row that was last seen in each cluster.
  Indexes members_;
  // At least the distance to a row's own centre, and at most that to any other.
  Numbers upperBounds_;
  Numbers lowerBounds_;
};

}  // namespace goldpan
