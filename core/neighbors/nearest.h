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
    // Two that are below all, so that pairs can be read past the end.
    if (isKeptSorted()) ranks_.resize(count_ + 2, -1);
    reach_ = furthest_;
  }

  // Nearest first.
  const Indexes& finish() {
    if (isKeptSorted()) {
      ranks_.resize(count_);
      std::ranges::reverse(ranks_);
    } else {
      std::ranges::sort(ranks_);
    }
    while (!ranks_.empty() && ranks_.back() == kInfinity) ranks_.pop_back();
    return rowsAsFound();
  }

  // Only for a search with no k.
  const Indexes& rowsAsFound() {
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
    if (isKeptSorted())
      slideIn(rank);
    else
      replaceFurthest(rank);
    reach_ = distanceOfRank(ranks_.front()) * (1 + kTieTolerance);
  }

 private:
  bool isKeptSorted() const { return count_ > 0 && count_ <= 40; }

  // Every place takes the middle of its own rank, the next and the new one, which needs no branch.
  void slideIn(double rank) {
    double* ranks = ranks_.data();
    for (int i = 0; i < count_; i += 2)
      storePair(&ranks[i],
                greater(loadPair(&ranks[i + 1]), lesser(loadPair(&ranks[i]), both(rank))));
  }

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
  // With a k, the furthest is first: they fall if they are few, and are otherwise a heap.
  Numbers ranks_;
  Indexes rows_;
  double reach_ = kInfinity;
};

}  // namespace goldpan
