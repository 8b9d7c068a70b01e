#pragma once

#include <span>

#include "core/base/simd.h"

// Eigen's products and factorisations are slow to compile and large, so they are made once, here.
namespace goldpan {

// a b
Matrix product(const Matrix& a, const Matrix& b);
// aᵀ b
Matrix transposeTimes(const Matrix& a, const Matrix& b);
// a bᵀ
Matrix timesTranspose(const Matrix& a, const Matrix& b);
// Of a matrix that is symmetric and positive definite.
Matrix inverse(Matrix a);

inline double dot(std::span<const double> a, std::span<const double> b) {
  Pair totals{};
  std::size_t i = 0;
  for (; i + 1 < a.size(); i += 2) totals += loadPair(&a[i]) * loadPair(&b[i]);
  return totals[0] + totals[1] + (i < a.size() ? a[i] * b[i] : 0);
}

inline void addMultiple(std::span<double> to, double factor, std::span<const double> from) {
  std::size_t i = 0;
  for (; i + 1 < to.size(); i += 2)
    storePair(&to[i], loadPair(&to[i]) + factor * loadPair(&from[i]));
  if (i < to.size()) to[i] += factor * from[i];
}

// Takes each column's weighted mean out of it, and returns the means.
Numbers centerColumns(Matrix& rows, std::span<const double> weights);

}  // namespace goldpan
