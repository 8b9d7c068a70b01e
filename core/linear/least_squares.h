#pragma once

#include "core/base/arrays.h"

namespace goldpan {

// Least squares with a free bias, and alpha times the squared weights added. It solves whichever
// system is smaller: one equation for each column, or one for each row. With no alpha and more
// columns than rows, it gives the smallest weights that fit.
class LeastSquares {
 public:
  struct Solution {
    // Targets by columns, with the bias last.
    Matrix weights;
    // The mean squared error on each row of the fit to all the others.
    double leaveOneOutError = 0;
  };

  LeastSquares(Matrix rows, Matrix targets, Numbers weights);

  bool isWide() const { return rows_.columnCount() >= rows_.rowCount(); }
  Solution solve(double alpha, bool leavesOneOut) const;

 private:
  // `undo` is the inverse of the system, with its floor.
  Matrix refinedSlopes(const Matrix& undo, double alpha) const;
  Matrix missesOf(const Matrix& slopes) const;
  double leaveOneOutError(const Matrix& misses, const Numbers& freedoms) const;

  // Centred, and multiplied by the square roots of the weights.
  Matrix rows_;
  Matrix targets_;
  Numbers weights_;
  Numbers rowMeans_;
  Numbers targetMeans_;
  Matrix gram_;
};

}  // namespace goldpan
