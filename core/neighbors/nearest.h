#pragma once

#include <algorithm>

#include "core/neighbors/kd_tree.h"

namespace goldpan {

// Finds the k nearest rows. Of equally near rows, the first wins.
class NearestSearch {
 public:
  explicit NearestSearch(int count) : ranks_(count) {}

  // Nearest first. The tree must hold at least k rows.
  const Indexes& find(const KdTree& tree, std::span<const double> query) {
    std::ranges::fill(ranks_, kInfinity);
    reach_ = kInfinity;
    tree.search(query, *this);
    std::ranges::sort_heap(ranks_);
    rows_.resize(ranks_.size());
    std::ranges::transform(ranks_, rows_.begin(), indexOfRank);
    return rows_;
  }

  bool opens(int /*node*/, double gap, int firstRow) const {
    return rankKey(gap, firstRow) < ranks_.front();
  }

  double reach() const { return reach_; }

  void offer(int row, double distance) {
    const double rank = rankKey(distance, row);
    if (rank >= ranks_.front()) return;
    replaceFurthest(rank);
    reach_ = distanceOfRank(ranks_.front()) * (1 + kTieTolerance);
  }

 private:
  // One sift down the heap, where popping and pushing would take two.
  void replaceFurthest(double rank) {
    int hole = 0;
    for (int child = 1; child < sizeOf(ranks_); child = 2 * hole + 1) {
      if (child + 1 < sizeOf(ranks_)) child += ranks_[child + 1] > ranks_[child] ? 1 : 0;
      if (ranks_[child] <= rank) break;
      ranks_[hole] = ranks_[child];
      hole = child;
    }
    ranks_[hole] = rank;
  }

  // A heap with the furthest on top.
  Numbers ranks_;
  Indexes rows_;
  double reach_ = kInfinity;
};

}  // namespace goldpan
