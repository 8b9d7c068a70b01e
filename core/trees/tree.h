#pragma once

#include <ranges>

#include "core/trees/groups.h"
#include "core/trees/test.h"

namespace goldpan {

// A decision tree. The root is node 0, and children stand together after their parent, so that
// nothing needs to recurse on a tree thousands of levels deep.
struct Tree {
  struct Node {
    Test test;
    int firstChild = -1;
  };

  explicit Tree(int answerWidth) : groups(answerWidth) {}
  // Leaves out the nodes that pruning cut off.
  Value save(int featureCount) const;

  int nodeCount() const { return sizeOf(nodes); }
  bool isLeaf(int node) const { return nodes[node].test.branchCount == 0; }
  auto childrenOf(int node) const {
    const Node& parent = nodes[node];
    return std::views::iota(parent.firstChild, parent.firstChild + parent.test.branchCount);
  }
  // Every node: left to right, and children before their parent.
  Indexes bottomUp() const;
  // Sends rows that the tree did not grow on down one node.
  std::vector<RowSet> route(int node, const RowSet& rows) const;

  void makeLeaf(int node) { nodes[node] = {}; }

  std::vector<Node> nodes;
  // Each node's training rows.
  Groups groups;
};

}  // namespace goldpan
