#pragma once

#include "core/base/arrays.h"
#include "core/data/table.h"

namespace goldpan {

class RowBatch;

enum class CovarianceType : std::uint8_t { kFull, kTied, kDiagonal, kSpherical };

// Normal components, with the two halves of a step of EM.
class Mixture {
 public:
  // What one pass over the rows found. Sums are weighted by the responsibilities, and are of the
  // rows' gaps from the components' means.
  struct Sweep {
    double logLikelihood = 0;
    // Rows by components, if asked for.
    Matrix memberships;
    Numbers weights;
    Matrix gaps;
    std::vector<Matrix> products;
  };

  // The components start equal, with this variance in every direction.
  Mixture(const Dataset& data, CovarianceType type, Matrix means, double variance);

  Sweep expect(bool keepsMemberships) const;
  // The same sums, with each row wholly in one component.
  Sweep sumsFor(const Indexes& labels) const;
  void maximize(const Sweep& sweep);

  const Matrix& means() const { return means_; }
  const Numbers& shares() const { return shares_; }
  // In the user's units. For each component a square matrix, or only its diagonal if that is all.
  Numbers covariancesInOriginalUnits() const;
  // Some component is as thin as the floor allows, along a column that does vary.
  bool isSingular() const;
  int parameterCount() const;

 private:
  bool isDiagonal() const { return type_ >= CovarianceType::kDiagonal; }
  Matrix emptyCovariance() const {
    return {isDiagonal() ? 1 : means_.columnCount(), means_.columnCount()};
  }
  double& diagonalOf(Matrix& covariance, int i) const {
    return covariance[isDiagonal() ? 0 : i][i];
  }
  double diagonalOf(const Matrix& covariance, int i) const {
    return covariance[isDiagonal() ? 0 : i][i];
  }
  Sweep emptySweep() const;
  void factorize();
  void logHeights(RowBatch& batch, int component, std::span<double> heights) const;
  void accumulate(RowBatch& batch, Matrix& shares, Sweep& sweep) const;

  const Dataset* data_;
  CovarianceType type_;
  // Added to each column's variance: a millionth of the whole table's.
  Numbers floors_;
  Numbers shares_;
  Matrix means_;
  std::vector<Matrix> covariances_;
  // They turn gaps from a mean into independent standard normals.
  std::vector<Matrix> whitenings_;
};

}  // namespace goldpan
