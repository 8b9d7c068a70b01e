#include "core/linear/least_squares.h"

#include "core/base/algebra.h"
#include "core/base/limits.h"

namespace goldpan {
namespace {

// A floor under alpha, beside the system's own size, makes it solvable where columns or rows repeat
// each other. Refining the solution then takes the floor's effect back out of the rest.
constexpr double kRelativeFloor = 1e-11;
constexpr int kRefinements = 3;

}  // namespace

LeastSquares::LeastSquares(Matrix rows, Matrix targets, Numbers weights)
    : rows_(std::move(rows)),
      targets_(std::move(targets)),
      weights_(std::move(weights)),
      rowMeans_(centerColumns(rows_, weights_)),
      targetMeans_(centerColumns(targets_, weights_)) {
  kEquationLimit.check(std::min(rows_.rowCount(), rows_.columnCount()));
  kCellLimit.check(1.0 * rows_.columnCount() * targets_.columnCount());
  for (int row = 0; row < rows_.rowCount(); ++row) {
    if (weights_[row] == 1) continue;
    for (Matrix* matrix : {&rows_, &targets_}) {
      for (double& cell : (*matrix)[row]) cell *= std::sqrt(weights_[row]);
    }
  }
  gram_ = isWide() ? timesTranspose(rows_, rows_) : transposeTimes(rows_, rows_);
}

Matrix LeastSquares::missesOf(const Matrix& slopes) const {
  Matrix misses = targets_;
  addMultiple(misses.all(), -1, product(rows_, slopes).cells());
  return misses;
}

Matrix LeastSquares::refinedSlopes(const Matrix& undo, double alpha) const {
  Matrix slopes(rows_.columnCount(), targets_.columnCount());
  for (int pass = 0; pass <= kRefinements; ++pass) {
    Matrix pull = transposeTimes(rows_, pass == 0 ? targets_ : missesOf(slopes));
    addMultiple(pull.all(), -alpha, slopes.cells());
    const Matrix change = product(undo, pull);
    addMultiple(slopes.all(), 1, change.cells());
    // Each pass shrinks what is left about as much as the last one did.
    const auto isSlight = [](double part, double whole) {
      return std::abs(part) <= 1e-8 * std::abs(whole);
    };
    if (std::ranges::equal(change.cells(), slopes.cells(), isSlight)) break;
  }
  return slopes;
}

LeastSquares::Solution LeastSquares::solve(double alpha, bool leavesOneOut) const {
  Matrix system = gram_;
  double largest = 0;
  for (int i = 0; i < system.rowCount(); ++i) largest = std::max(largest, gram_[i][i]);
  for (int i = 0; i < system.rowCount(); ++i) {
    const double size = isWide() ? largest : gram_[i][i];
    system[i][i] += std::max(alpha, size > 0 ? kRelativeFloor * size : 1);
  }
  const Matrix undo = inverse(system);

  // Columns by targets.
  Matrix slopes;
  Matrix misses;
  // 1 less each row's leverage, but for the bias's part.
  Numbers freedoms(rows_.rowCount());
  if (isWide()) {
    misses = product(undo, targets_);
    slopes = transposeTimes(rows_, misses);
    const double used = system[0][0] - gram_[0][0];
    for (double& miss : misses.all()) miss *= used;
    for (int row = 0; row < sizeOf(freedoms); ++row) freedoms[row] = used * undo[row][row];
  } else {
    slopes = refinedSlopes(undo, alpha);
    if (leavesOneOut) misses = missesOf(slopes);
    const Matrix undone = leavesOneOut ? product(rows_, undo) : Matrix();
    for (int row = 0; row < undone.rowCount(); ++row)
      freedoms[row] = 1 - dot(undone[row], rows_[row]);
  }

  Solution solution{.weights = Matrix(slopes.columnCount(), slopes.rowCount() + 1)};
  for (int target = 0; target < slopes.columnCount(); ++target) {
    const std::span<double> own = solution.weights[target];
    for (int column = 0; column < slopes.rowCount(); ++column) own[column] = slopes[column][target];
    own.back() = targetMeans_[target] - dot(rowMeans_, own);
  }
  if (leavesOneOut) solution.leaveOneOutError = leaveOneOutError(misses, freedoms);
  return solution;
}

// Without a row, its miss grows by the inverse of 1 less its leverage.
double LeastSquares::leaveOneOutError(const Matrix& misses, const Numbers& freedoms) const {
  const double total = sum(weights_);
  double squares = 0;
  for (int row = 0; row < misses.rowCount(); ++row) {
    const double freedom = std::max(freedoms[row] - weights_[row] / total, 1e-15);
    squares += dot(misses[row], misses[row]) / freedom / freedom;
  }
  return squares / total / misses.columnCount();
}

}  // namespace goldpan
