#pragma once

#include <Eigen/Core>

#include "core/base/arrays.h"

namespace goldpan {

using RowMajorMatrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

inline Eigen::Map<RowMajorMatrix> asEigen(Matrix& matrix) {
  return {matrix[0].data(), matrix.rowCount(), matrix.columnCount()};
}

inline Eigen::Map<const RowMajorMatrix> asEigen(const Matrix& matrix) {
  return {matrix.cells().data(), matrix.rowCount(), matrix.columnCount()};
}

}  // namespace goldpan
