#include "core/linear/polynomial.h"

#include "core/base/limits.h"

namespace goldpan {

Monomials::Monomials(int columnCount, int degree)
    : parents_(columnCount, -1), factors_(firstIndexes(columnCount)) {
  double count = 1;
  for (int power = 1; power <= degree; ++power) count = count * (columnCount + power) / power;
  if (degree > 1) kColumnLimit.check(count - 1);
  for (int power = 2, begin = 0; power <= degree; ++power) {
    const int end = sizeOf(factors_);
    for (int parent = std::exchange(begin, end); parent < end; ++parent) {
      for (int column = factors_[parent]; column < columnCount; ++column) {
        parents_.push_back(parent);
        factors_.push_back(column);
      }
    }
  }
}

Matrix Monomials::of(const Matrix& rows) const {
  kCellLimit.check(1.0 * rows.rowCount() * sizeOf(factors_));
  Matrix products(rows.rowCount(), sizeOf(factors_));
  for (int row = 0; row < rows.rowCount(); ++row) {
    for (int i = 0; i < sizeOf(factors_); ++i) {
      const double value =
          rows[row][factors_[i]] * (parents_[i] < 0 ? 1 : products[row][parents_[i]]);
      products[row][i] = std::clamp(value, -kLargestNumber, kLargestNumber);
    }
  }
  return products;
}

}  // namespace goldpan
