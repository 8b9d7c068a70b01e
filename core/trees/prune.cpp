#include "core/trees/prune.h"

#include <functional>

#include "core/base/ties.h"
#include "core/trees/steps.h"

namespace goldpan {
namespace {

struct Comparison {
  const char* method;
  // Both without the charge.
  double asLeaf = 0;
  double asSubtree = 0;
  int leafCount = 0;
  double charge = 0;
};

// Returns whether it pruned. The smaller tree wins a tie.
bool decide(Tree& tree, int node, const Comparison& costs, Run& run) {
  const double kept = costs.asSubtree + costs.charge * costs.leafCount;
  const bool prunes = costs.asLeaf + costs.charge <= kept * (1 + kTieTolerance);
  if (Recorder* recorder = run.recorder()) {
    recorder->record(kTreePruneStep(node, costs.method, costs.asLeaf, costs.asSubtree,
                                    costs.leafCount, costs.charge, prunes));
  }
  if (prunes) tree.makeLeaf(node);
  return prunes;
}

void pruneUpwards(Tree& tree, const char* method, const std::function<double(int)>& costAsLeaf,
                  double charge, Run& run) {
  Numbers costs(tree.nodeCount());
  Indexes leafCounts(tree.nodeCount(), 1);
  for (const int node : tree.bottomUp()) {
    costs[node] = costAsLeaf(node);
    if (tree.isLeaf(node)) continue;
    Comparison comparison{.method = method, .asLeaf = costs[node], .charge = charge};
    for (const int child : tree.childrenOf(node)) {
      comparison.asSubtree += costs[child];
      comparison.leafCount += leafCounts[child];
    }
    if (decide(tree, node, comparison, run)) continue;
    costs[node] = comparison.asSubtree;
    leafCounts[node] = comparison.leafCount;
  }
}

double lossAt(const Tree& tree, int node, const RowSet& rows) {
  double loss = 0;
  for (const WeightedRow& item : rows.items()) {
    loss += item.weight * rows.data().lossOf(tree.groups.valuesOf(node), item.row);
  }
  return loss;
}

// A branch that no training row took answers as its parent does.
double lossAtChild(const Tree& tree, int parent, int child, const RowSet& rows) {
  return lossAt(tree, tree.groups.weights[child] > 0 ? child : parent, rows);
}

}  // namespace

void pruneByCostComplexity(Tree& tree, double alpha, Run& run) {
  const auto costOf = [&](int node) { return tree.groups.costOf(node) / tree.groups.weights[0]; };
  pruneUpwards(tree, "cost-complexity", costOf, alpha, run);
}

void pruneByEntropy(Tree& tree, double charge, Run& run) {
  const auto costOf = [&](int node) {
    double bits = 0;
    for (const double count : tree.groups.valuesOf(node)) {
      if (count > 0) bits += count * std::log2(tree.groups.weights[node] / count);
    }
    return bits;
  };
  pruneUpwards(tree, "entropy", costOf, charge, run);
}

void pruneByHeldOutRows(Tree& tree, RowSet heldOut, Run& run) {
  Numbers losses(tree.nodeCount());
  losses[0] = lossAt(tree, 0, heldOut);
  std::vector<std::pair<int, RowSet>> pending;
  pending.emplace_back(0, std::move(heldOut));
  while (!pending.empty()) {
    const auto [node, rows] = std::move(pending.back());
    pending.pop_back();
    if (tree.isLeaf(node)) continue;
    int child = tree.nodes[node].firstChild;
    for (RowSet& part : tree.route(node, rows)) {
      losses[child] = lossAtChild(tree, node, child, part);
      pending.emplace_back(child++, std::move(part));
    }
  }
  pruneUpwards(tree, "reduced-error", [&](int node) { return losses[node]; }, 0, run);
}

void pruneByTrainingErrors(Tree& tree, Run& run) {
  pruneUpwards(
      tree, "training-error", [&](int node) { return tree.groups.errorsOf(node); }, 0, run);
}

bool checkSplit(Tree& tree, int node, const RowSet& heldOut, std::span<const RowSet> parts,
                Run& run) {
  Comparison comparison{.method = "validation-check",
                        .asLeaf = lossAt(tree, node, heldOut),
                        .leafCount = sizeOf(parts)};
  int child = tree.nodes[node].firstChild;
  for (const RowSet& part : parts) comparison.asSubtree += lossAtChild(tree, node, child++, part);
  return !decide(tree, node, comparison, run);
}

}  // namespace goldpan
