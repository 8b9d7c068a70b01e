#pragma once

#include <optional>

#include "core/base/arrays.h"
#include "core/base/value.h"
#include "core/data/table.h"
#include "core/neighbors/kd_tree.h"
#include "core/neighbors/mixed_blocks.h"

namespace goldpan {

// f(x) = Σ w exp(-|x - row|² / 2σ²), over the rows within five σ.
class KernelDensity {
 public:
  KernelDensity(const Matrix& points, const Numbers& weights, double bandwidth);

  double at(std::span<const double> spot);
  // Of the last spot: the rows within reach, and their squared distances.
  const Indexes& nearRows() const { return near_.rows; }
  const Numbers& nearSquares() const { return near_.squares; }
  // The move from it to their mean, weighted by their influence, which is always uphill.
  Numbers shift(std::span<const double> spot) const;

  // For one or two columns: {densityGrid, densityBounds}. The grid is square, with its lowest line
  // first; the bounds are its first and last spots in the user's units.
  void drawInto(Value& result, const Table& table) const;

 private:
  struct Near {
    double furthest;
    Indexes rows;
    Numbers squares;

    bool opens(int /*node*/, double gap, int /*firstRow*/) const { return gap <= furthest; }
    double reach() const { return furthest; }
    void offer(int row, double square) {
      rows.push_back(row);
      squares.push_back(square);
    }
  };

  void toInfluences(std::span<double> squares) const;

  const Matrix& points_;
  const Numbers& weights_;
  double bandwidth_;
  // The blocks serve a table that is mostly indicators, and the tree any other.
  std::optional<KdTree> tree_;
  std::optional<MixedBlocks> blocks_;
  Numbers allSquares_;
  Near near_;
  Numbers influences_;
};

}  // namespace goldpan
