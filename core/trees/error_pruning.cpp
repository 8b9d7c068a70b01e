#include "core/trees/error_pruning.h"

#include "core/base/ties.h"
#include "core/trees/error_estimate.h"
#include "core/trees/steps.h"

namespace goldpan {
namespace {

class ErrorPruner {
 public:
  ErrorPruner(Tree& tree, const Dataset& data, const GrowthRules& rules, double confidence,
              bool raisesSubtrees, Run& run)
      : tree_(tree),
        run_(run),
        impurity_(data, rules.criterion),
        estimate_(confidence, rules.followsWeka),
        margin_(rules.followsWeka ? 0.1 : kTieTolerance * tree.groups.weights[0]),
        raisesSubtrees_(raisesSubtrees),
        estimates_(tree.nodeCount()) {}

  void prune(RowSet rows) {
    std::vector<Visit> visits;
    visits.push_back({.rows = std::move(rows)});
    while (!visits.empty()) {
      Visit& visit = visits.back();
      const int node = visit.node;
      if (tree_.isLeaf(node)) {
        estimates_[node] = estimateFor(tree_.groups, node);
        visits.pop_back();
      } else if (!visit.hasPrunedChildren) {
        visit.hasPrunedChildren = true;
        descend(node, visit.rows, visits);
      } else if (keepsSubtree(node, visit.rows)) {
        visits.pop_back();
      } else {
        visit.hasPrunedChildren = false;
      }
    }
  }

 private:
  struct Visit {
    int node = 0;
    RowSet rows;
    bool hasPrunedChildren = false;
  };

  // A branch as it would be with all of its parent's rows.
  struct Raised {
    Indexes nodes;
    Groups groups;
    double estimate = 0;
  };

  double estimateFor(const Groups& groups, int group) const {
    return estimate_(groups.errorsOf(group), groups.weights[group]);
  }

  // The first child ends up on top.
  void descend(int parent, const RowSet& rows, std::vector<Visit>& visits) const {
    const Tree::Node& node = tree_.nodes[parent];
    std::vector<RowSet> parts = node.test.divide(rows);
    for (int branch = sizeOf(parts) - 1; branch >= 0; --branch) {
      visits.push_back({.node = node.firstChild + branch, .rows = std::move(parts[branch])});
    }
  }

  Raised tryRaising(int top, const RowSet& rows) const {
    Raised raised{.groups = Groups(tree_.groups.width)};
    std::vector<Visit> visits;
    descend(top, rows, visits);
    while (!visits.empty()) {
      const Visit visit = std::move(visits.back());
      visits.pop_back();
      raised.nodes.push_back(visit.node);
      const int group = impurity_.describe(visit.rows.items(), raised.groups);
      if (tree_.isLeaf(visit.node)) {
        raised.estimate += estimateFor(raised.groups, group);
      } else {
        descend(visit.node, visit.rows, visits);
      }
    }
    return raised;
  }

  // If not, the node has changed and must be looked at again.
  bool keepsSubtree(int node, const RowSet& rows) {
    const double asLeaf = estimateFor(tree_.groups, node);
    const int first = tree_.nodes[node].firstChild;
    const auto ofChildren =
        std::span(estimates_).subspan(first, tree_.nodes[node].test.branchCount);
    estimates_[node] = sum(ofChildren);
    const int branch = winner(std::span(tree_.groups.weights).subspan(first, ofChildren.size()));
    const bool mayRaise = raisesSubtrees_ && !tree_.isLeaf(first + branch);
    Raised raised{.groups = Groups(tree_.groups.width), .estimate = asLeaf};
    if (mayRaise) raised = tryRaising(first + branch, rows);

    const bool prunes = asLeaf <= std::min(estimates_[node], raised.estimate) + margin_;
    const bool raises = !prunes && mayRaise && raised.estimate <= estimates_[node] + margin_;
    if (!raises) raised = {.groups = Groups(tree_.groups.width), .estimate = raised.estimate};
    if (Recorder* recorder = run_.recorder()) {
      const char* change = prunes ? "prune" : "raise";
      recorder->record(kTreeEstimateStep(
          node, estimate_.z(), asLeaf, {ofChildren.begin(), ofChildren.end()}, raised.estimate,
          mayRaise ? branch : -1, prunes || raises ? change : "keep", raised.nodes, raised.groups));
    }
    if (prunes) tree_.makeLeaf(node);
    if (raises) tree_.nodes[node] = tree_.nodes[first + branch];
    for (int i = 0; i < sizeOf(raised.nodes); ++i)
      tree_.groups.copy(raised.groups, i, raised.nodes[i]);
    return !prunes && !raises;
  }

  Tree& tree_;
  Run& run_;
  Impurity impurity_;
  ErrorEstimate estimate_;
  // The smaller tree wins unless it is worse by more than this.
  double margin_;
  bool raisesSubtrees_;
  // Of each subtree that has been pruned.
  Numbers estimates_;
};

}  // namespace

void pruneByEstimatedErrors(Tree& tree, RowSet rows, const GrowthRules& rules, double confidence,
                            bool raisesSubtrees, Run& run) {
  ErrorPruner(tree, rows.data(), rules, confidence, raisesSubtrees, run).prune(std::move(rows));
}

}  // namespace goldpan
