#pragma once

#include <functional>
#include <optional>

#include "core/base/run.h"
#include "core/neighbors/cell_tree.h"
#include "core/neighbors/sieve.h"

namespace goldpan {

extern const Parameter kNeighborCount;
extern const Parameter kRadius;
extern const Parameter kSearch;
extern const Parameter kLeafSize;

// Finds a query's neighbours among some rows: the k nearest, or those within a radius. Every way
// of searching finds the same ones.
class Neighborhood {
 public:
  // Nearest first.
  using Visitor = std::function<void(int query, const Indexes& rows, const Numbers& distances)>;

  // By whichever of the parameters above, and the metric's, the algorithm has. Gives {points,
  // columnCount, metric, neighborCount, radius, search, leafSize}; the count is 0 with a radius.
  static Value plan(const Table& table, const Params& params, Run& run);
  // The `count` nearest or, if that is 0, those within the radius.
  struct Reach {
    int count = 0;
    double radius = 0;
  };
  explicit Neighborhood(const Value& plan);
  Neighborhood(Metric metric, const Matrix& rows, Reach reach, const Value& way = "auto",
               int leafSize = 0);
  // Its trees refer to its own points.
  Neighborhood(const Neighborhood&) = delete;
  Neighborhood& operator=(const Neighborhood&) = delete;
  ~Neighborhood() = default;

  const Metric& metric() const { return metric_; }
  const Matrix& points() const { return points_; }
  int neighborCount() const { return count_; }

  // The greatest key that is within the radius.
  double reachKey() const { return metric_.keyOfDistance(radius_ * (1 + kTieTolerance)); }

  // The rows alone. Those within a radius come in any order, which saves sorting them.
  void gather(const Matrix& queries, const std::function<void(int, const Indexes&)>& visit) const;
  // `extra` more of the nearest are found.
  void search(const Matrix& queries, const Visitor& visit, int extra = 0) const;
  // Null unless it searches a k-d tree or ball tree of any metric.
  const CellTree* cells() const { return cells_ ? &*cells_ : nullptr; }
  CellTree::Trail trailOf(const Matrix& query) const;

 private:
  NearestSearch newSearch(int extra) const;
  void searchAlone(std::span<const double> query, NearestSearch& search) const;
  void runSearches(const Matrix& embedded, int extra,
                   const std::function<void(int query, NearestSearch&)>& finish) const;

  Metric metric_;
  // Embedded.
  Matrix points_;
  int count_;
  double radius_;
  // With none of these, it measures every row.
  std::optional<KdTree> quickTree_;
  std::optional<Sieve> sieve_;
  std::optional<CellTree> cells_;
};

}  // namespace goldpan
