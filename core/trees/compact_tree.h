#pragma once

#include <bit>

#include "core/trees/test.h"

namespace goldpan {

// A saved Tree, laid out for answering quickly.
class CompactTree {
 public:
  CompactTree(const Value& saved, bool isRegression);

  int answerWidth() const { return width_; }
  bool isLeaf(int node) const { return forks_[node].firstChild == node; }
  int firstChild(int node) const { return forks_[node].firstChild; }
  // Of a threshold test; otherwise any feature.
  int featureOf(int node) const { return forks_[node].feature; }
  bool isSlanting(int node) const;
  int branchCount(int node) const;
  double weightOf(int node) const { return weights_[node]; }

  // Of a leaf.
  std::span<const double> answerOf(int node) const {
    return std::span(answers_).subspan(static_cast<std::size_t>(links_[node]) * width_, width_);
  }
  int labelOf(int node) const { return labels_[links_[node]]; }

  // The child that a row goes to. It stays at a leaf, and where it must go down every branch.
  template <class ValueOf>
  int next(int node, const ValueOf& valueOf) const {
    const Fork fork = forks_[node];
    const double value = valueOf(fork.feature);
    if (!std::isunordered(value, fork.threshold)) [[likely]] {
      return fork.firstChild + static_cast<int>(value > fork.threshold);
    }
    if (const std::uint64_t levels = levelBitsOf(node); levels != 0 && !isMissing(value)) {
      const int level = std::min(static_cast<int>(value), kLevelBitCount);
      return fork.firstChild + static_cast<int>(~levels >> level & 1U);
    }
    if (isLeaf(node)) return node;
    const int branch = hasOwnTest(node) ? tests_[links_[node]].branchFor(valueOf) : links_[node];
    return branch == RowSet::kEveryBranch ? node : fork.firstChild + branch;
  }

  // Where each row stays.
  Indexes descend(const Matrix& rows) const;

 private:
  // So that one comparison serves most steps, a leaf is its own child under an infinite threshold,
  // and a test of any other kind has a NaN. A subset of low levels is kept in that NaN's spare
  // bits.
  struct Fork {
    double threshold;
    std::int32_t feature;
    std::int32_t firstChild;
  };

  static constexpr int kLevelBitCount = 51;

  static double thresholdFor(const TestList& tests, int node);
  std::uint64_t levelBitsOf(int node) const {
    const double threshold = forks_[node].threshold;
    return isMissing(threshold)
               ? std::bit_cast<std::uint64_t>(threshold) % (std::uint64_t{1} << kLevelBitCount)
               : 0;
  }
  bool hasOwnTest(int node) const {
    return isMissing(forks_[node].threshold) && levelBitsOf(node) == 0;
  }
  int addAnswer(std::span<const double> values, bool isRegression);

  int width_;
  std::vector<Fork> forks_;
  // For a leaf, the place of its answer; for a test that fits in its fork, the branch for missing
  // values; and for any other, its place in `tests_`.
  Indexes links_;
  std::vector<Test> tests_;
  Numbers weights_;
  Numbers answers_;
  Indexes labels_;
};

}  // namespace goldpan
