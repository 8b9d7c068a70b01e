#include "tests/core/support/networks.h"

#include <cmath>

namespace goldpan {

NetworkNode binary(std::string name, Indexes parents, const Numbers& chancesOfYes) {
  NetworkNode node{.name = std::move(name), .states = {"yes", "no"}, .parents = std::move(parents)};
  for (const double chance : chancesOfYes) append(node.table, Numbers{chance, 1 - chance});
  return node;
}

Finding yes(int node) { return {node, {1, 0}}; }
Finding no(int node) { return {node, {0, 1}}; }

Network randomNetwork(Random& random, double shareOfZeros) {
  Network network;
  const double density = random.uniform(0, 0.7);
  for (int index = 0, count = 1 + random.below(8); index < count; ++index) {
    NetworkNode node{.states = Strings(1 + random.below(3))};
    int rowCount = 1;
    for (int parent = index - 1; parent >= 0; --parent) {
      if (random.uniform() > density) continue;
      node.parents.insert(node.parents.begin() + random.below(sizeOf(node.parents) + 1), parent);
      rowCount *= network.nodes[parent].stateCount();
    }
    for (int row = 0; row < rowCount; ++row) {
      Numbers chances(node.stateCount());
      for (double& chance : chances)
        chance = random.uniform() < shareOfZeros ? 0 : random.uniform();
      chances[random.below(node.stateCount())] += 0.1;
      for (const double chance : chances) node.table.push_back(chance / sum(chances));
    }
    network.nodes.push_back(node);
  }
  return network;
}

std::vector<Finding> randomFindings(const Network& network, Random& random) {
  std::vector<Finding> findings;
  for (int node = 0; node < sizeOf(network.nodes); ++node) {
    Numbers likelihoods(network.nodes[node].stateCount(), random.below(2) * random.uniform());
    likelihoods[random.below(sizeOf(likelihoods))] = random.below(4) == 0 ? 0.7 : 1;
    if (random.below(3) == 0) findings.push_back({node, likelihoods});
  }
  return findings;
}

void forEachWorld(const Network& network, const std::vector<Finding>& findings,
                  const std::function<void(const Indexes&, double)>& visit) {
  int worldCount = 1;
  for (const NetworkNode& node : network.nodes) worldCount *= node.stateCount();
  for (int world = 0; world < worldCount; ++world) {
    Indexes states;
    double probability = 1;
    int rest = world;
    for (const NetworkNode& node : network.nodes) {
      states.push_back(rest % node.stateCount());
      rest /= node.stateCount();
      int row = 0;
      for (const int p : node.parents) row = row * network.nodes[p].stateCount() + states[p];
      probability *= node.table[row * node.stateCount() + states.back()];
    }
    for (const auto& [node, likelihoods] : findings) probability *= likelihoods[states[node]];
    visit(states, probability);
  }
}

Posterior bruteForcePosterior(const Network& network, const std::vector<Finding>& findings) {
  Indexes starts{0};
  for (const NetworkNode& node : network.nodes) starts.push_back(starts.back() + node.stateCount());
  Numbers marginals(starts.back());
  double total = 0;
  forEachWorld(network, findings, [&](const Indexes& states, double probability) {
    total += probability;
    for (int node = 0; node < sizeOf(states); ++node)
      marginals[starts[node] + states[node]] += probability;
  });
  for (double& marginal : marginals) marginal /= total;
  return {.marginals = marginals, .logEvidenceProbability = std::log(total)};
}

}  // namespace goldpan
