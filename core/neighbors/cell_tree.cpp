#include "core/neighbors/cell_tree.h"

#include "core/base/algebra.h"
#include "core/base/sort.h"

namespace goldpan {

CellTree::CellTree(const Matrix& points, const Metric& metric, bool hasBalls, int leafSize)
    : points_(points),
      metric_(metric),
      hasBalls_(hasBalls),
      rows_(firstIndexes(points.rowCount())),
      cells_{{.end = points.rowCount()}} {
  for (int index = 0; index < sizeOf(cells_); ++index) build(index, leafSize);
}

void CellTree::build(int index, int leafSize) {
  Cell& cell = cells_[index];
  const auto rows = std::span(rows_).subspan(cell.begin, cell.end - cell.begin);
  Numbers mean(points_.columnCount());
  cell.low.assign(mean.size(), kInfinity);
  cell.high.assign(mean.size(), -kInfinity);
  for (const int row : rows) {
    for (int i = 0; i < sizeOf(mean); ++i) {
      cell.low[i] = std::min(cell.low[i], points_[row][i]);
      cell.high[i] = std::max(cell.high[i], points_[row][i]);
    }
    addMultiple(mean, 1.0 / sizeOf(rows), points_[row]);
  }
  Numbers widths = cell.high;
  addMultiple(widths, -1, cell.low);
  if (hasBalls_) {
    cell.low = cell.high = mean;
    for (const int row : rows)
      cell.radius = std::max(cell.radius, metric_.lengthOf(metric_.key(mean, points_[row])));
  }
  if (sizeOf(rows) <= leafSize) return;

  Numbers along;
  for (const int widest = winner(widths); const int row : rows)
    along.push_back(points_[row][widest]);
  std::ranges::copy(pick(Indexes(rows.begin(), rows.end()), ascendingOrder(along)), rows.begin());
  const Cell left{.begin = cell.begin, .end = cell.begin + sizeOf(rows) / 2};
  const Cell right{.begin = left.end, .end = cell.end};
  cell.left = sizeOf(cells_);
  cells_.insert(cells_.end(), {left, right});
}

// A little short, so that rounding never hides a row.
double CellTree::gapTo(const Cell& cell, std::span<const double> query) const {
  constexpr double kShort = 1 - kTieTolerance;
  if (!hasBalls_) return kShort * metric_.keyToBox(query, cell.low, cell.high);
  return metric_.keyOfLength(
      std::max(0.0, kShort * metric_.lengthOf(metric_.key(query, cell.low)) - cell.radius));
}

void CellTree::descend(int index, std::span<const double> query, NearestSearch& search,
                       Trail* trail) const {
  const Cell& cell = cells_[index];
  if (cell.left < 0) {
    for (const int row : std::span(rows_).subspan(cell.begin, cell.end - cell.begin)) {
      const double key = metric_.key(query, points_[row]);
      if (key <= search.reach()) search.offer(row, key);
    }
    if (trail == nullptr) return;
    trail->scanned.push_back(index);
    trail->rowCount += cell.end - cell.begin;
    return;
  }
  const std::array gaps{gapTo(cells_[cell.left], query), gapTo(cells_[cell.left + 1], query)};
  const int nearer = gaps[1] < gaps[0] ? 1 : 0;
  for (const int side : {nearer, 1 - nearer}) {
    if (gaps[side] <= search.reach()) {
      descend(cell.left + side, query, search, trail);
    } else if (trail != nullptr) {
      trail->skipped.push_back(cell.left + side);
    }
  }
}

Numbers CellTree::shapesOf(const Indexes& cells) const {
  Numbers shapes;
  for (const int index : cells) {
    const Cell& cell = cells_[index];
    append(shapes, cell.low);
    append(shapes,
           hasBalls_ ? Numbers{metric_.distanceOf(metric_.keyOfLength(cell.radius))} : cell.high);
  }
  return shapes;
}

}  // namespace goldpan
