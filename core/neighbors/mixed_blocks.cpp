#include "core/neighbors/mixed_blocks.h"

#include "core/base/algebra.h"

namespace goldpan {

bool isIndicator(const Matrix& points, int column) {
  for (int row = 0; row < points.rowCount(); ++row) {
    if (points[row][column] != 0 && points[row][column] != 1) return false;
  }
  return true;
}

// The first column is always plain, as blocks need one.
MixedBlocks::MixedBlocks(const Matrix& points)
    : indicatorColumns_(
          indexesWhere(points.columnCount(),
                       [&](int column) { return column > 0 && isIndicator(points, column); })),
      plainColumns_(without(firstIndexes(points.columnCount()), indicatorColumns_)),
      plain_(points.rowCount(), sizeOf(plainColumns_)),
      onesOfPoint_(static_cast<std::size_t>(plain_.blockCount()) * PointBlocks::kBlockSize),
      indicators_(sizeOf(indicatorColumns_), slotCount()) {
  for (int row = 0; row < points.rowCount(); ++row) {
    plain_.put(row, indicatorColumns_.empty() ? points[row] : plainPartOf(points[row]));
    for (int i = 0; i < indicators_.rowCount(); ++i)
      onesOfPoint_[row] += indicators_[i][row] = points[row][indicatorColumns_[i]];
  }
}

Numbers MixedBlocks::plainPartOf(std::span<const double> query) const {
  Numbers part(plainColumns_.size());
  std::ranges::transform(plainColumns_, part.begin(), [query](int at) { return query[at]; });
  return part;
}

void MixedBlocks::addIndicators(std::span<const double> query, double factor,
                                std::span<double> results) const {
  for (int i = 0; i < indicators_.rowCount(); ++i) {
    const double own = query[indicatorColumns_[i]];
    if (own != 0) addMultiple(results, factor * own, indicators_[i]);
  }
}

// Over indicators, |x - q|² is |x|² - 2 q·x + |q|². That goes first, while it is in whole numbers.
void MixedBlocks::squaredDistances(std::span<const double> query, std::span<double> results) const {
  double square = 0;
  for (const int column : indicatorColumns_) square += query[column] * query[column];
  std::ranges::transform(onesOfPoint_, results.begin(),
                         [square](double ones) { return ones + square; });
  addIndicators(query, -2, results);
  const Numbers part = plainPartOf(query);
  for (int block = 0; block < plain_.blockCount(); ++block) {
    addMultiple(results.subspan(block * PointBlocks::kBlockSize, PointBlocks::kBlockSize), 1,
                plain_.squaredDistances(block, part));
  }
}

void MixedBlocks::dots(std::span<const double> query, std::span<double> results) const {
  const Numbers part = plainPartOf(query);
  for (int block = 0; block < plain_.blockCount(); ++block)
    std::ranges::copy(plain_.dots(block, part), results.begin() + block * PointBlocks::kBlockSize);
  addIndicators(query, 1, results);
}

}  // namespace goldpan
