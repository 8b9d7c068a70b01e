#include "core/network/network.h"

#include <algorithm>
#include <cmath>

#include "core/base/limits.h"

namespace goldpan {
namespace {

const ErrorEvent<Strings> kCycle{"network-cycle", {"nodes"}};
const ErrorEvent<std::string, Strings, Numbers> kBadRow{"bad-probabilities",
                                                        {"node", "parentStates", "probabilities"}};
const NoteEvent<Strings> kRowsRescaled{"rows-rescaled", {"nodes"}};

// Thirds typed as 0.33 miss 1 by 0.01. Smaller misses are the file's own rounding, not worth a
// note.
constexpr double kLargestRoundingMiss = 0.02;
constexpr double kLargestSilentMiss = 1e-5;

Strings parentStatesOf(const Network& network, const NetworkNode& node, int row) {
  Strings states(node.parents.size());
  for (int i = sizeOf(states) - 1; i >= 0; --i) {
    const NetworkNode& parent = network.nodes[node.parents[i]];
    states[i] = parent.states[row % parent.stateCount()];
    row /= parent.stateCount();
  }
  return states;
}

// Returns the largest amount by which a row missed 1.
double normalizeRows(const Network& network, NetworkNode& node) {
  double largestMiss = 0;
  for (int start = 0; start < sizeOf(node.table); start += node.stateCount()) {
    const auto row = std::span(node.table).subspan(start, node.stateCount());
    const double total = sum(row);
    const double miss = std::abs(total - 1);
    if (std::isnan(miss) || miss > kLargestRoundingMiss || std::ranges::min(row) < 0) {
      throw Error(kBadRow(node.name, parentStatesOf(network, node, start / node.stateCount()),
                          Numbers(row.begin(), row.end())));
    }
    for (double& probability : row) probability /= total;
    largestMiss = std::max(largestMiss, miss);
  }
  return largestMiss;
}

}  // namespace

Network Network::from(const Value& nodes) {
  kNodeLimit.check(sizeOf(nodes.list()));
  Network network;
  for (const Value& node : nodes.list()) {
    network.nodes.push_back({.name = node["name"].text(),
                             .states = node["states"].strings(),
                             .parents = node["parents"].indexes(),
                             .table = node["table"].numbers()});
  }
  return network;
}

// Peels off childless nodes. Whatever is left has a child that is left too, and so leads to a
// cycle.
void Network::refuseCycles() const {
  Indexes childCounts(nodes.size());
  for (const NetworkNode& node : nodes) {
    for (const int parent : node.parents) ++childCounts[parent];
  }
  Indexes peeled = firstIndexes(sizeOf(nodes));
  std::erase_if(peeled, [&](int node) { return childCounts[node] > 0; });
  for (int i = 0; i < sizeOf(peeled); ++i) {
    for (const int parent : nodes[peeled[i]].parents) {
      if (--childCounts[parent] == 0) peeled.push_back(parent);
    }
  }
  if (peeled.size() == nodes.size()) return;

  Indexes childOf(nodes.size());
  int walker = 0;
  for (int node = 0; node < sizeOf(nodes); ++node) {
    if (childCounts[node] == 0) continue;
    walker = node;
    for (const int parent : nodes[node].parents) childOf[parent] = node;
  }
  for (int steps = 0; steps < sizeOf(nodes); ++steps) walker = childOf[walker];
  Strings cycle{nodes[walker].name};
  for (int node = childOf[walker]; node != walker; node = childOf[node]) {
    cycle.push_back(nodes[node].name);
  }
  throw Error(kCycle(cycle));
}

void Network::validate(Run& run) {
  refuseCycles();
  Strings rescaled;
  for (NetworkNode& node : nodes) {
    if (normalizeRows(*this, node) > kLargestSilentMiss) rescaled.push_back(node.name);
  }
  if (!rescaled.empty()) run.note(kRowsRescaled(rescaled));
}

Indexes Network::familyOf(int node) const {
  Indexes family = nodes[node].parents;
  family.push_back(node);
  return family;
}

double Network::sizeOver(const Indexes& some) const {
  double size = 1;
  for (const int node : some) size *= nodes[node].stateCount();
  return size;
}

Indexes observedStates(const Network& network, const std::vector<Finding>& findings) {
  Indexes states(network.nodes.size(), kUnobserved);
  for (const auto& [node, likelihoods] : findings) {
    const auto certain = std::ranges::find(likelihoods, 1);
    if (certain != likelihoods.end() &&
        std::ranges::count(likelihoods, 0) + 1 == sizeOf(likelihoods)) {
      states[node] = static_cast<int>(certain - likelihoods.begin());
    }
  }
  return states;
}

}  // namespace goldpan
