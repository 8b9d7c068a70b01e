#pragma once

#include <algorithm>

#include "core/base/algebra.h"
#include "core/data/table.h"

namespace goldpan {

// The soft methods measure every row against every centre. They go through the table's columns a
// batch of rows at a time, which keeps their working in the cache and lets SIMD run along the rows.
class RowBatch {
 public:
  static constexpr int kSize = 256;

  explicit RowBatch(const Dataset& data) : data_(data), gaps_(data.features.columnCount(), kSize) {}

  // Returns false after the last.
  bool next() {
    first_ += size_;
    size_ = std::min(kSize, data_.rowCount() - first_);
    return size_ > 0;
  }

  std::span<double> cut(std::span<double> line) const { return line.first(size_); }
  std::span<const double> weights() const {
    return std::span(data_.weights).subspan(first_, size_);
  }

  // Each row less this centre, to be read from `gaps`.
  void measureFrom(std::span<const double> center) {
    for (int i = 0; i < sizeOf(center); ++i) {
      const auto values = std::span(data_.features.columns[i].values).subspan(first_, size_);
      combineInPairs(gaps(i), values,
                     [own = center[i]](Pair /*old*/, Pair value) { return value - own; });
    }
  }
  std::span<double> gaps(int column) { return cut(gaps_[column]); }

  // From centres by the batch's rows, into the table's rows by centres.
  void copyOut(const Matrix& lines, Matrix& whole) const {
    for (int center = 0; center < lines.rowCount() && whole.rowCount() > 0; ++center) {
      for (int i = 0; i < size_; ++i) whole[first_ + i][center] = lines[center][i];
    }
  }

 private:
  const Dataset& data_;
  Matrix gaps_;
  int first_ = 0;
  int size_ = 0;
};

// Steps have every row's memberships up to so many of them.
inline constexpr double kMostMembershipsShown = 6000;

}  // namespace goldpan
