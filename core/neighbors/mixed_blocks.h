#pragma once

#include "core/neighbors/point_blocks.h"

namespace goldpan {

// Whether every cell of a column is 0 or 1, as those of an encoded category are.
bool isIndicator(const Matrix& points, int column);

// Measures a query against every point. Most columns of a table with categories are indicators, of
// which only those where the query is not 0 cost anything.
class MixedBlocks {
 public:
  explicit MixedBlocks(const Matrix& points);

  // The room that the results need. Those past the last point mean nothing.
  int slotCount() const { return sizeOf(onesOfPoint_); }
  void squaredDistances(std::span<const double> query, std::span<double> results) const;
  void dots(std::span<const double> query, std::span<double> results) const;

 private:
  Numbers plainPartOf(std::span<const double> query) const;
  void addIndicators(std::span<const double> query, double factor, std::span<double> results) const;

  Indexes indicatorColumns_;
  Indexes plainColumns_;
  PointBlocks plain_;
  Numbers onesOfPoint_;
  // Columns by slots.
  Matrix indicators_;
};

}  // namespace goldpan
