#pragma once

#include <optional>

#include "core/base/arrays.h"

namespace goldpan {

// Rows assigned to centres, with Lloyd's two moves.
class Grouping {
 public:
  struct Reseeding {
    int cluster;
    int row;
  };

  Grouping(const Matrix& points, const Numbers& weights, Matrix centers);
  virtual ~Grouping() = default;

  const Matrix& points() const { return points_; }
  const Matrix& centers() const { return centers_; }
  const Indexes& labels() const { return labels_; }
  // Of the rows in each cluster.
  Numbers clusterWeights() const;
  // The sum of each row's error at its own centre.
  double totalError() const;

  // What a row would add to that at this centre, and the distance that a textbook would list.
  virtual double errorAt(int row, int center) const = 0;
  virtual double distanceAt(int row, int center) const { return errorAt(row, center); }
  // Gives each row to its nearest centre, the first if tied. Returns how many rows moved.
  virtual int assign() = 0;
  // Moves each centre to the middle of its rows. Returns the sum of the squared moves.
  virtual double update() = 0;

  // Moves an empty cluster's centre onto the row that is furthest from its own. Nothing if no
  // cluster is empty, or if every row is on its centre.
  std::optional<Reseeding> reseedEmptyCluster();
  void dropEmptyClusters();
  // No row has a cluster until the next `assign`.
  void restartFrom(Matrix centers);

 protected:
  static constexpr int kUnassigned = -1;

  // The centres have jumped, so nothing that was known about them holds.
  virtual void forget() {}
  void relabel(int row, int label);

  const Matrix& points_;
  const Numbers& weights_;
  Matrix centers_;
  Indexes labels_;
  // Rows with weight in each cluster.
  Indexes sizes_;
};

}  // namespace goldpan
