#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>
#include <span>
#include <vector>

#include "core/neighbors/point_blocks.h"

namespace goldpan {

// What one kind of query keeps, and what it can rule out.
template <class Search>
concept NeighborSearch = requires(Search search, int node, int row, double distance) {
  // Whether to open a node whose rows are at least this far, squared, and start at `row`.
  { search.opens(node, distance, row) } -> std::same_as<bool>;
  // The squared distance beyond which rows are of no interest.
  { search.reach() } -> std::same_as<double>;
  search.offer(row, distance);
};

// Friedman, Bentley and Finkel 1977, with a bounding box at each node. It is balanced, so walking
// it recursively is safe.
class KdTree {
 public:
  static constexpr int kNone = -1;

  struct Node {
    // Slots, which hold the rows in the tree's order.
    int begin = 0;
    int end = 0;
    int parent = kNone;
    // The right child follows the left. Children come after their parent.
    int left = kNone;
    // The lowest row below. Ties go to the first row, so it lets a search skip equal points.
    int firstRow = 0;

    bool isLeaf() const { return left == kNone; }
  };

  KdTree(const Matrix& points, Indexes rows);
  explicit KdTree(const Matrix& points) : KdTree(points, firstIndexes(points.rowCount())) {}

  // Boxes rule rows out only when there are many more rows than a box has corners.
  static bool prunesWell(const Matrix& points) {
    return points.columnCount() < std::log2(points.rowCount());
  }

  const std::vector<Node>& nodes() const { return nodes_; }
  // By slot; kNone where one was removed. Neighbours in this order are near each other.
  const Indexes& rows() const { return rows_; }

  template <NeighborSearch Search>
  void search(std::span<const double> query, Search& search) const {
    descend(0, query, search);
  }

  // These leave the boxes loose; build a new tree after many of them.
  void move(int row, std::span<const double> point);
  void remove(int row);

 private:
  void build(int node, const Matrix& points);
  void enclose(int node, std::span<const double> point);
  int leafOf(int row) const { return leaves_[slotOfRow_[row] / leafSize_]; }

  // A box's sides, with those of two siblings side by side in a Pair. The root is in the second
  // lane.
  struct Sides {
    Pair low = both(kInfinity);
    Pair high = both(-kInfinity);
  };
  int firstSide(int node) const { return (node + 1) / 2 * dimensions_; }
  static int laneOf(int node) { return (node + 1) % 2; }

  // From the query to the boxes of a left child and its sibling.
  Pair squaredGaps(int left, std::span<const double> query) const {
    const Sides* sides = &sides_[firstSide(left)];
    Pair total{};
    for (const double coordinate : query) {
      const Pair gap = lesser(greater(both(coordinate), sides->low), sides->high) - coordinate;
      total += gap * gap;
      ++sides;
    }
    return total;
  }

  template <class Search>
  void scan(const Node& leaf, std::span<const double> query, Search& search) const {
    for (int first = leaf.begin; first < leaf.end; first += PointBlocks::kBlockSize) {
      const PointBlocks::Distances squares =
          blocks_.squaredDistances(first / PointBlocks::kBlockSize, query);
      // One branch for each row within reach, in place of a coin toss for each row.
      for (unsigned near = PointBlocks::slotsWithin(squares, search.reach()); near != 0;
           near &= near - 1) {
        const int place = std::countr_zero(near);
        if (squares[place] <= search.reach()) search.offer(rows_[first + place], squares[place]);
      }
    }
  }

  template <class Search>
  void descend(int node, std::span<const double> query, Search& search) const {
    if (nodes_[node].isLeaf()) return scan(nodes_[node], query, search);
    const int left = nodes_[node].left;
    const Pair gaps = squaredGaps(left, query);
    const bool isRightNearer = gaps[1] < gaps[0];
    const int near = isRightNearer ? left + 1 : left;
    const int far = isRightNearer ? left : left + 1;
    const double nearGap = isRightNearer ? gaps[1] : gaps[0];
    const double farGap = isRightNearer ? gaps[0] : gaps[1];
    if (opens(near, nearGap, search)) descend(near, query, search);
    if (opens(far, farGap, search)) descend(far, query, search);
  }

  template <class Search>
  bool opens(int node, double gap, Search& search) const {
    return nodes_[node].firstRow != kNoRow && search.opens(node, gap, nodes_[node].firstRow);
  }

  // Above every row, so that it drops out of minimums.
  static constexpr int kNoRow = kTieMask;

  Indexes rows_;
  Indexes slotOfRow_;
  PointBlocks blocks_;
  int leafSize_;
  // In the order of their slots.
  Indexes leaves_;
  std::vector<Node> nodes_;
  int dimensions_;
  std::vector<Sides> sides_;
};

}  // namespace goldpan
