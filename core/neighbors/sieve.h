#pragma once

#include "core/neighbors/nearest.h"

namespace goldpan {

// Euclidean search in many dimensions, where a tree rules little out. Dot products in single
// precision, with a margin for their rounding, pass over nearly every row; the few that remain are
// measured exactly, so the result is the same as brute force's.
class Sieve {
 public:
  static constexpr int kQueriesTogether = 4;

  explicit Sieve(const Matrix& points);

  // For the queries from `first` on, one for each search.
  void search(const Matrix& queries, int first, std::span<NearestSearch> searches) const;

 private:
  static constexpr int kPointsTogether = 8;

  // Centred and scaled, and returns its squared length less the margin.
  double shrink(std::span<const double> point, float* cells, int stride) const;

  const Matrix& points_;
  Numbers center_;
  double scale_ = 1;
  // For each block of points: half of each one's squared length, and then their columns.
  Floats blocks_;
};

}  // namespace goldpan
