#include "core/base/algebra.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

#include "core/base/eigen.h"

namespace goldpan {

Matrix transposed(const Matrix& a) {
  Matrix result(a.columnCount(), a.rowCount());
  asEigen(result) = asEigen(a).transpose();
  return result;
}

Matrix product(const Matrix& a, const Matrix& b) {
  Matrix result(a.rowCount(), b.columnCount());
  asEigen(result).noalias() += asEigen(a) * asEigen(b);
  return result;
}

Matrix transposeTimes(const Matrix& a, const Matrix& b) {
  Matrix result(a.columnCount(), b.columnCount());
  asEigen(result).noalias() += asEigen(a).transpose() * asEigen(b);
  return result;
}

Matrix timesTranspose(const Matrix& a, const Matrix& b) {
  Matrix result(a.rowCount(), b.rowCount());
  asEigen(result).noalias() += asEigen(a) * asEigen(b).transpose();
  return result;
}

Matrix inverse(Matrix a) {
  const Eigen::LLT<RowMajorMatrix> factors(asEigen(a));
  auto result = asEigen(a);
  result.setIdentity();
  factors.solveInPlace(result);
  return a;
}

Matrix whitening(Matrix a) {
  const Eigen::LLT<RowMajorMatrix> factors(asEigen(a));
  auto result = asEigen(a);
  result.setIdentity();
  factors.matrixL().solveInPlace(result);
  return a;
}

Eigenpairs leadingEigenpairs(const Matrix& a, int count) {
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver{Eigen::MatrixXd(asEigen(a))};
  Eigenpairs pairs{Numbers(count), Matrix(count, a.rowCount())};
  for (int i = 0; i < std::min(count, a.rowCount()); ++i) {
    pairs.values[i] = solver.eigenvalues()[a.rowCount() - 1 - i];
    asEigen(pairs.vectors).row(i) = solver.eigenvectors().col(a.rowCount() - 1 - i);
  }
  return pairs;
}

// Summing heights above the first row keeps a large offset from swamping the digits that matter.
Numbers centerColumns(Matrix& rows, std::span<const double> weights) {
  Numbers means(rows[0].begin(), rows[0].end());
  Numbers heights(means.size());
  const double total = sum(weights);
  for (int row = 0; row < rows.rowCount(); ++row) {
    addMultiple(rows[row], -1, means);
    addMultiple(heights, weights[row] / total, rows[row]);
  }
  for (int row = 0; row < rows.rowCount(); ++row) addMultiple(rows[row], -1, heights);
  addMultiple(means, 1, heights);
  return means;
}

}  // namespace goldpan
