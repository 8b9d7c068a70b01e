#include "core/trees/tree.h"

#include "core/base/ties.h"

namespace goldpan {
namespace {

// The fall in cost at a node goes to its feature, or is shared by the coefficients' sizes.
void creditFeatures(const Tree& tree, int node, Numbers& importances) {
  double fall = tree.groups.costOf(node);
  for (const int child : tree.childrenOf(node)) fall -= tree.groups.costOf(child);
  if (fall <= kTieTolerance * tree.groups.costOf(node)) return;
  const Test& test = tree.nodes[node].test;
  if (test.kind != Test::Kind::kCombination) {
    importances[test.feature] += fall;
    return;
  }
  double total = 0;
  for (const double coefficient : test.coefficients) total += std::abs(coefficient);
  for (int i = 0; i < sizeOf(test.items); ++i) {
    importances[test.items[i]] += fall * std::abs(test.coefficients[i]) / total;
  }
}

}  // namespace

Value Tree::save(int featureCount) const {
  TestList tests;
  Indexes firstChildren;
  Numbers importances(featureCount);
  int leafCount = 0;
  // Level by level, which puts the nodes that most rows pass side by side.
  Indexes order{0};
  for (int place = 0; place < sizeOf(order); ++place) {
    const int node = order[place];
    tests.add(nodes[node].test);
    firstChildren.push_back(isLeaf(node) ? -1 : sizeOf(order));
    for (const int child : childrenOf(node)) order.push_back(child);
    if (isLeaf(node)) {
      ++leafCount;
    } else {
      creditFeatures(*this, node, importances);
    }
  }
  normalize(importances);
  return Value::record()
      .with("kind", "tree")
      .with("tests", tests.save())
      .with("firstChildren", std::move(firstChildren))
      .with("groups", groups.picked(order).save())
      .with("leafCount", leafCount)
      .with("importances", std::move(importances));
}

Indexes Tree::bottomUp() const {
  Indexes order;
  for (Indexes pending{0}; !pending.empty();) {
    order.push_back(pending.back());
    pending.pop_back();
    for (const int child : childrenOf(order.back())) pending.push_back(child);
  }
  std::ranges::reverse(order);
  return order;
}

std::vector<RowSet> Tree::route(int node, const RowSet& rows) const {
  Numbers shares;
  for (const int child : childrenOf(node)) shares.push_back(groups.weights[child]);
  return nodes[node].test.divide(rows, false, std::move(shares));
}

}  // namespace goldpan
