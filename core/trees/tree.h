#pragma once

#include <span>

#include "core/base/value.h"

namespace goldpan {

// A yes-or-no question about one feature: "at most the threshold?" or "one of these levels?".
struct Test {
  int feature = -1;
  double threshold = 0;
  // Rising; empty for a numeric feature.
  Indexes levels;

  bool operator==(const Test& other) const = default;
};

// A decision tree as parallel arrays, one entry for each node. The root is node 0, and children
// come after their parent, so that nothing needs to recurse on a tree thousands of levels deep.
struct Tree {
  static constexpr int kLeaf = -1;

  explicit Tree(int classes) : classCount(classes) {}
  explicit Tree(const Value& saved);
  Value save() &&;

  int nodeCount() const { return sizeOf(features); }
  bool isLeaf(int node) const { return features[node] == kLeaf; }
  std::span<const double> countsOf(int node) const {
    return std::span(counts).subspan(static_cast<std::size_t>(node) * classCount, classCount);
  }
  std::span<const std::int32_t> levelsOf(int node) const {
    return std::span(levels).subspan(levelStarts[node], levelCounts[node]);
  }
  // The child that a row with this value of the node's feature goes to.
  int childFor(int node, double value) const;

  int addLeaf(std::span<const double> classCounts, double impurity, int rowStart, int rowCount);
  // The next two leaves added become its children.
  void split(int node, const Test& test);

  int classCount;
  Indexes features;
  Numbers thresholds;
  Indexes levelStarts;
  Indexes levelCounts;
  // Where "yes" leads. "No" leads to the node after it.
  Indexes firstChildren;
  // Nodes by classes: the weight of the training rows.
  Numbers counts;
  Numbers impurities;
  // Each node's training rows, as a stretch of `rows`.
  Indexes rowStarts;
  Indexes rowCounts;

  Indexes levels;
  Indexes rows;
};

}  // namespace goldpan
