#include "core/neighbors/kd_tree.h"

namespace goldpan {
namespace {

// Where boxes prune little, fewer of them are worth measuring to.
int leafSizeFor(const Matrix& points) {
  if (!KdTree::prunesWell(points)) return 4 * PointBlocks::kBlockSize;
  return PointBlocks::kBlockSize * (points.columnCount() > 2 ? 2 : 1);
}

}  // namespace

KdTree::KdTree(const Matrix& points, Indexes rows)
    : rows_(std::move(rows)),
      slotOfRow_(points.rowCount(), kNone),
      blocks_(sizeOf(rows_), points.columnCount()),
      leafSize_(leafSizeFor(points)),
      leaves_((sizeOf(rows_) + leafSize_ - 1) / leafSize_),
      nodes_{{.end = sizeOf(rows_)}},
      dimensions_(points.columnCount()),
      sides_(leaves_.size() * dimensions_) {
  build(0, points);
  for (int slot = 0; slot < sizeOf(rows_); ++slot) {
    slotOfRow_[rows_[slot]] = slot;
    blocks_.put(slot, points[rows_[slot]]);
  }
}

void KdTree::build(int node, const Matrix& points) {
  const int begin = nodes_[node].begin;
  const int end = nodes_[node].end;
  const auto rows = std::span(rows_).subspan(begin, end - begin);
  for (const int row : rows) enclose(node, points[row]);
  nodes_[node].firstRow = std::ranges::min(rows);
  if (sizeOf(rows) <= leafSize_) {
    leaves_[begin / leafSize_] = node;
    return;
  }

  const auto spread = [&](int column) {
    const Sides& sides = sides_[firstSide(node) + column];
    return (sides.high - sides.low)[laneOf(node)];
  };
  int widest = 0;
  for (int column = 1; column < points.columnCount(); ++column) {
    if (spread(column) > spread(widest)) widest = column;
  }
  // A whole number of leaves goes left, so that every leaf starts on a block.
  const int leftCount = (sizeOf(rows) + leafSize_ - 1) / leafSize_ / 2 * leafSize_;
  std::ranges::nth_element(rows, rows.begin() + leftCount, {},
                           [&](int row) { return std::pair(points[row][widest], row); });

  const int left = sizeOf(nodes_);
  nodes_[node].left = left;
  nodes_.push_back({.begin = begin, .end = begin + leftCount, .parent = node});
  nodes_.push_back({.begin = begin + leftCount, .end = end, .parent = node});
  build(left, points);
  build(left + 1, points);
}

void KdTree::enclose(int node, std::span<const double> point) {
  const PairMask isOwnLane = PairMask{0, 1} == laneOf(node);
  Sides* sides = &sides_[firstSide(node)];
  for (const double coordinate : point) {
    sides->low = isOwnLane ? lesser(sides->low, both(coordinate)) : sides->low;
    sides->high = isOwnLane ? greater(sides->high, both(coordinate)) : sides->high;
    ++sides;
  }
}

void KdTree::move(int row, std::span<const double> point) {
  blocks_.put(slotOfRow_[row], point);
  for (int node = leafOf(row); node != kNone; node = nodes_[node].parent) enclose(node, point);
}

void KdTree::remove(int row) {
  blocks_.vacate(slotOfRow_[row]);
  rows_[slotOfRow_[row]] = kNone;
  Node& leaf = nodes_[leafOf(row)];
  leaf.firstRow = kNoRow;
  for (int slot = leaf.begin; slot < leaf.end; ++slot) {
    if (rows_[slot] != kNone) leaf.firstRow = std::min(leaf.firstRow, rows_[slot]);
  }
  for (int node = leaf.parent; node != kNone && nodes_[node].firstRow == row;
       node = nodes_[node].parent) {
    const int left = nodes_[node].left;
    nodes_[node].firstRow = std::min(nodes_[left].firstRow, nodes_[left + 1].firstRow);
  }
}

}  // namespace goldpan
