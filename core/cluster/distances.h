#pragma once

#include <functional>

#include "core/neighbors/metric.h"
#include "core/neighbors/neighborhood.h"

namespace goldpan {

extern const Parameter kClusterMetric;

// The distances between a table's rows: by a metric, or as the table itself gives them. A key rises
// with the distance, and is quicker to work out.
class Distances {
 public:
  using Visitor = std::function<void(int row, const Indexes& neighbors)>;

  // Euclidean, unless the parameters have a metric.
  Distances(const Table& table, const Params& params);
  static Intake intakeUnder(const Params& params);

  int rowCount() const { return points_.rowCount(); }
  // The keys are then the squared distances between `points`, which are the table's rows.
  bool areEuclidean() const { return hasSquares() && metric_.keepsRows(); }
  const Matrix& points() const { return points_; }

  double key(int a, int b) const {
    return areGiven_ ? points_[a][b] : metric_.key(points_[a], points_[b]);
  }
  double distanceOf(double key) const { return areGiven_ ? key : metric_.distanceOf(key); }
  // With the tolerance that puts a row at exactly that distance within it.
  double keyWithin(double radius) const;
  double between(int a, int b) const { return distanceOf(key(a, b)); }

  // For each of these rows in turn, its neighbours, itself included. A count of them come from the
  // nearest.
  void forEachNeighborhood(const Indexes& rows, Neighborhood::Reach reach,
                           const Visitor& visit) const;

 private:
  friend class RowPool;
  bool hasSquares() const { return !areGiven_ && metric_.isEuclidean(); }

  bool areGiven_;
  Metric metric_;
  Matrix points_;
};

}  // namespace goldpan
