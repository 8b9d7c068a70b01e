#pragma once

#include <array>
#include <span>

#include "core/base/simd.h"

// Eigen's products and factorisations are slow to compile and large, so they are made once, here.
namespace goldpan {

Matrix transposed(const Matrix& a);
// a b
Matrix product(const Matrix& a, const Matrix& b);
// aᵀ b
Matrix transposeTimes(const Matrix& a, const Matrix& b);
// a bᵀ
Matrix timesTranspose(const Matrix& a, const Matrix& b);
// Of a matrix that is symmetric and positive definite.
Matrix inverse(Matrix a);
// Of such a matrix: the lower triangle W for which W a Wᵀ is the identity.
Matrix whitening(Matrix a);

// Of a symmetric matrix, from the greatest. Each vector is a row.
struct Eigenpairs {
  Numbers values;
  Matrix vectors;
};
Eigenpairs leadingEigenpairs(const Matrix& a, int count);

inline double dot(std::span<const double> a, std::span<const double> b) {
  // Several sums, so that no addition waits for the one before.
  std::array<Pair, 4> totals{};
  std::size_t i = 0;
  for (; i + 8 <= a.size(); i += 8) {
    for (std::size_t lane = 0; lane < 4; ++lane)
      totals[lane] += loadPair(&a[i + 2 * lane]) * loadPair(&b[i + 2 * lane]);
  }
  Pair total = (totals[0] + totals[1]) + (totals[2] + totals[3]);
  for (; i + 1 < a.size(); i += 2) total += loadPair(&a[i]) * loadPair(&b[i]);
  return total[0] + total[1] + (i < a.size() ? a[i] * b[i] : 0);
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
