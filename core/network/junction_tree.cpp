#include "core/network/junction_tree.h"

#include <algorithm>

namespace goldpan {
namespace {

constexpr int kNone = -1;

// The elimination's cliques as a tree, by the step at which each was made. A clique's parent is
// that of its first neighbour to be eliminated, which holds all the other neighbours too.
class EliminationTree {
 public:
  explicit EliminationTree(const std::vector<Elimination>& steps)
      : steps_(steps), stepOfNode_(steps_.size()) {
    for (int step = 0; step < stepCount(); ++step) stepOfNode_[steps_[step].node] = step;
  }

  int stepCount() const { return sizeOf(steps_); }
  const Indexes& separator(int step) const { return steps_[step].neighbors; }
  int parentOf(int step) const {
    return separator(step).empty() ? kNone : firstOf(separator(step));
  }
  int firstOf(const Indexes& nodes) const { return std::ranges::min(pick(stepOfNode_, nodes)); }

  Indexes clique(int step) const {
    Indexes nodes = separator(step);
    nodes.push_back(steps_[step].node);
    return nodes;
  }

 private:
  const std::vector<Elimination>& steps_;
  Indexes stepOfNode_;
};

// A clique that lies wholly within a child's is dropped, and that child takes its place.
// Returns, for each step, the step whose clique stands for it.
Indexes absorbContainedCliques(const EliminationTree& tree) {
  Indexes hosts = firstIndexes(tree.stepCount());
  for (int step = 0; step < tree.stepCount(); ++step) {
    const int parent = tree.parentOf(step);
    if (parent != kNone && tree.separator(step).size() > tree.separator(parent).size()) {
      hosts[parent] = hosts[step];
    }
  }
  return hosts;
}

}  // namespace

JunctionTree::JunctionTree(Network source) : network(std::move(source)) {
  eliminations =
      triangulate(network, moralGraph(network), firstIndexes(sizeOf(network.nodes))).eliminations;
  const EliminationTree tree(eliminations);
  const Indexes hosts = absorbContainedCliques(tree);

  // A clique is placed by the last step that it stands for, which puts it after all its children.
  Indexes lastSteps;
  Indexes cliqueOfHost(hosts.size());
  for (int step = 0; step < tree.stepCount(); ++step) {
    const int parent = tree.parentOf(step);
    if (parent != kNone && hosts[parent] == hosts[step]) continue;
    cliqueOfHost[hosts[step]] = sizeOf(cliques);
    lastSteps.push_back(step);
    cliques.push_back({.nodes = tree.clique(hosts[step])});
  }
  const auto seatOf = [&](int clique, const Indexes& nodes) {
    return Seat{.clique = clique, .projection = {network, cliques[clique].nodes, nodes}};
  };
  const auto cliqueHolding = [&](const Indexes& nodes) {
    return cliqueOfHost[hosts[tree.firstOf(nodes)]];
  };

  Indexes smallestWith(network.nodes.size(), kNone);
  for (int index = 0; index < sizeOf(cliques); ++index) {
    Clique& clique = cliques[index];
    clique.entryCount = static_cast<int>(network.sizeOver(clique.nodes));
    for (const int node : clique.nodes) {
      int& smallest = smallestWith[node];
      if (smallest == kNone || clique.entryCount < cliques[smallest].entryCount) smallest = index;
    }
    const Indexes& separator = clique.separator = tree.separator(lastSteps[index]);
    clique.ownSeparator = seatOf(index, separator).projection;
    if (separator.empty()) continue;
    clique.parent = cliqueHolding(separator);
    clique.parentSeparator = seatOf(clique.parent, separator).projection;
  }

  for (int node = 0; node < sizeOf(network.nodes); ++node) {
    const Indexes family = network.familyOf(node);
    tableSeats.push_back(seatOf(cliqueHolding(family), family));
    stateSeats.push_back(seatOf(smallestWith[node], {node}));
  }
}

}  // namespace goldpan
