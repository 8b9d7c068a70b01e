#pragma once

#include <algorithm>

#include "core/neighbors/kd_tree.h"

namespace goldpan {

// Keeps the k nearest rows or, with no k, those within a key. Of equally near rows, the first wins.
class NearestSearch {
 public:
  explicit NearestSearch(int count, double furthest = kInfinity)
      : count_(count), furthest_(furthest) {}

  void start() {
    ranks_.assign(count_, kInfinity);
    reach_ = furthest_;
  }

  // Nearest first.
  const Indexes& finish() {
    std::ranges::sort(ranks_);
    while (!ranks_.empty() && ranks_.back() == kInfinity) ranks_.pop_back();
    rows_.resize(ranks_.size());
    std::ranges::transform(ranks_, rows_.begin(), indexOfRank);
    return rows_;
  }

  const Indexes& find(const KdTree& tree, std::span<const double> query) {
    start();
    tree.search(query, *this);
    return finish();
  }

  bool opens(int /*node*/, double gap, int firstRow) const {
    return count_ > 0 ? rankKey(gap, firstRow) < ranks_.front() : gap <= reach_;
  }

  double reach() const { return reach_; }

  // Its key must be within reach.
  void offer(int row, double key) {
    const double rank = rankKey(key, row);
    if (count_ == 0) return ranks_.push_back(rank);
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

  int count_;
  double furthest_;
  // With a k, a heap with the furthest on top.
  Numbers ranks_;
  Indexes rows_;
  double reach_ = kInfinity;
};

}  // namespace goldpan
