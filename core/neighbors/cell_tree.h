#pragma once

#include "core/neighbors/metric.h"
#include "core/neighbors/nearest.h"

namespace goldpan {

// The textbook's k-d tree, or ball tree (Omohundro 1989), for any metric and leaf size. Each node
// halves its rows along their widest column, so walking it recursively is safe.
class CellTree {
 public:
  // The cells that one search came to.
  struct Trail {
    Indexes scanned;
    Indexes skipped;
    int rowCount = 0;
  };

  CellTree(const Matrix& points, const Metric& metric, bool hasBalls, int leafSize);

  void search(std::span<const double> query, NearestSearch& search, Trail* trail) const {
    descend(0, query, search, trail);
  }

  // For each: a box's low and high corners, or a ball's centre and then its radius as a distance.
  Numbers shapesOf(const Indexes& cells) const;
  bool hasBalls() const { return hasBalls_; }

 private:
  struct Cell {
    int begin = 0;
    int end = 0;
    // The right child follows the left.
    int left = -1;
    // Of a box; or the centre twice.
    Numbers low;
    Numbers high;
    double radius = 0;
  };

  void build(int index, int leafSize);
  double gapTo(const Cell& cell, std::span<const double> query) const;
  void descend(int index, std::span<const double> query, NearestSearch& search, Trail* trail) const;

  const Matrix& points_;
  const Metric& metric_;
  bool hasBalls_;
  Indexes rows_;
  std::vector<Cell> cells_;
};

}  // namespace goldpan
