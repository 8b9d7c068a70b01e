#include "core/cluster/density/kernel_density.h"

#include <algorithm>
#include <array>
#include <functional>

#include "core/base/algebra.h"

namespace goldpan {

KernelDensity::KernelDensity(const Matrix& points, const Numbers& weights, double bandwidth)
    : points_(points),
      weights_(weights),
      bandwidth_(bandwidth),
      near_{.furthest = 25 * bandwidth * bandwidth} {
  const int indicatorCount = sizeOf(
      indexesWhere(points.columnCount(), [&](int column) { return isIndicator(points, column); }));
  if (KdTree::prunesWell(points) || 2 * indicatorCount < points.columnCount()) {
    tree_.emplace(points);
  } else {
    allSquares_.resize(blocks_.emplace(points).slotCount());
  }
}

void KernelDensity::toInfluences(std::span<double> squares) const {
  changeInPairs(squares, [scale = -0.5 / bandwidth_ / bandwidth_](Pair square) {
    return exponential(greater(scale * square, both(-200)));
  });
}

double KernelDensity::at(std::span<const double> spot) {
  near_.rows.clear();
  near_.squares.clear();
  if (tree_) tree_->search(spot, near_);
  if (blocks_) blocks_->squaredDistances(spot, allSquares_);
  for (int row = 0; blocks_ && row < points_.rowCount(); ++row) {
    if (allSquares_[row] <= near_.furthest) near_.offer(row, allSquares_[row]);
  }
  influences_ = near_.squares;
  toInfluences(influences_);
  for (int i = 0; i < sizeOf(influences_); ++i) influences_[i] *= weights_[near_.rows[i]];
  return sum(influences_);
}

Numbers KernelDensity::shift(std::span<const double> spot) const {
  const double total = sum(influences_);
  Numbers move(spot.size());
  for (int i = 0; i < sizeOf(influences_) && total > 0; ++i) {
    const std::span<const double> row = points_[near_.rows[i]];
    const double share = influences_[i] / total;
    for (int column = 0; column < sizeOf(move); ++column)
      move[column] += share * (row[column] - spot[column]);
  }
  return move;
}

// The kernel is a factor for each axis, so the grid is one matrix product.
void KernelDensity::drawInto(Value& result, const Table& table) const {
  constexpr int kSize = 80;
  constexpr double kMargin = 3;
  if (points_.columnCount() > 2) return;
  Matrix bounds(2, points_.columnCount());
  std::array factors{Matrix(kSize, points_.rowCount()), Matrix(kSize, points_.rowCount())};
  for (int column = 0; column < points_.columnCount(); ++column) {
    const Numbers& values = table.columns[column].values;
    bounds[0][column] = std::ranges::min(values) - kMargin * bandwidth_;
    bounds[1][column] = std::ranges::max(values) + kMargin * bandwidth_;
    for (int line = 0; line < kSize; ++line) {
      const double position = std::lerp(bounds[0][column], bounds[1][column], line / (kSize - 1.0));
      std::ranges::transform(values, factors[column][line].begin(), [position](double value) {
        return (value - position) * (value - position);
      });
    }
  }
  for (Matrix& each : factors) toInfluences(each.all());
  for (int line = 0; line < kSize; ++line)
    combineInPairs(factors[0][line], weights_, std::multiplies());
  result.set("densityGrid", timesTranspose(factors[1], factors[0]).release());
  result.set("densityBounds", table.inOriginalUnits(bounds));
}

}  // namespace goldpan
