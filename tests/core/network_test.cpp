#include <gtest/gtest.h>

#include "core/network/inference.h"
#include "tests/core/support/tables.h"

namespace goldpan {
namespace {

NetworkNode binary(std::string name, Indexes parents, const Numbers& chancesOfYes) {
  NetworkNode node{.name = std::move(name), .states = {"yes", "no"}, .parents = std::move(parents)};
  for (const double chance : chancesOfYes) append(node.table, Numbers{chance, 1 - chance});
  return node;
}

Finding yes(int node) { return {node, {1, 0}}; }
Finding no(int node) { return {node, {0, 1}}; }

Network randomNetwork(Random& random) {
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
      for (double& chance : chances) chance = random.below(5) == 0 ? 0 : random.uniform();
      chances[random.below(node.stateCount())] += 0.1;
      for (const double chance : chances) node.table.push_back(chance / sum(chances));
    }
    network.nodes.push_back(node);
  }
  return network;
}

// For each state of each node, its joint probability with the findings.
Numbers enumerate(const Network& network, const std::vector<Finding>& findings) {
  Indexes starts{0};
  int worldCount = 1;
  for (const NetworkNode& node : network.nodes) {
    starts.push_back(starts.back() + node.stateCount());
    worldCount *= node.stateCount();
  }
  Numbers joints(starts.back());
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
    for (const Finding& finding : findings)
      probability *= finding.likelihoods[states[finding.node]];
    for (int node = 0; node < sizeOf(states); ++node)
      joints[starts[node] + states[node]] += probability;
  }
  return joints;
}

TEST(JunctionTree, EqualsEnumerationOnRandomNetworks) {
  Random random(10);
  for (int round = 0; round < 300; ++round) {
    const Network network = randomNetwork(random);
    std::vector<Finding> findings;
    for (int node = 0; node < sizeOf(network.nodes); ++node) {
      Numbers likelihoods(network.nodes[node].stateCount(), random.below(2) * random.uniform());
      likelihoods[random.below(sizeOf(likelihoods))] = 1;
      if (random.below(3) == 0) findings.push_back({node, likelihoods});
    }
    const Numbers joints = enumerate(network, findings);
    const double evidence = sum(joints) / sizeOf(network.nodes);
    if (evidence == 0) {
      EXPECT_EQ(errorOf([&] { infer(JunctionTree(network), findings); }), "impossible-evidence");
      continue;
    }
    const Posterior posterior = infer(JunctionTree(network), findings);
    ASSERT_NEAR(posterior.logEvidenceProbability, std::log(evidence), 1e-10);
    for (int i = 0; i < sizeOf(joints); ++i) {
      ASSERT_NEAR(posterior.marginals[i], joints[i] / evidence, 1e-10);
    }
  }
}

TEST(JunctionTree, SurvivesFindingsThatFirstPullFarOneWayAndThenBack) {
  // 400 findings at 99 to 1 for the cause and 400 against it cancel, which leaves the prior.
  Network network{{binary("cause", {}, {0.3})}};
  std::vector<Finding> findings;
  for (int i = 1; i <= 800; ++i) {
    network.nodes.push_back(binary("sign", {0}, {0.99, 0.01}));
    findings.push_back(i <= 400 ? yes(i) : no(i));
  }
  const Posterior posterior = infer(JunctionTree(network), findings);
  EXPECT_NEAR(posterior.marginals[0], 0.3, 1e-9);
  EXPECT_NEAR(posterior.logEvidenceProbability, 400 * std::log(0.99 * 0.01), 1e-8);
}

TEST(JunctionTree, NamesOnlyTheFindingsThatConflict) {
  const JunctionTree tree(
      {{binary("rain", {}, {0.2}), binary("apart", {}, {0.5}), binary("wet", {0}, {1, 0.1})}});
  try {
    infer(tree, {yes(0), yes(1), no(2)});
    FAIL();
  } catch (const Error& error) {
    EXPECT_EQ(error.event()["details"]["nodes"].strings(), (Strings{"rain", "wet"}));
  }
}

TEST(JunctionTree, RefusesCliquesThatWouldNotFit) {
  // A child for every pair of 30 roots marries them all into one clique of 2^30 entries.
  Network network{std::vector(30, binary("root", {}, {0.5}))};
  for (int a = 0; a < 30; ++a) {
    for (int b = 0; b < a; ++b) network.nodes.push_back(binary("child", {a, b}, {1, 1, 1, 0}));
  }
  EXPECT_EQ(errorOf([&] { JunctionTree{network}; }), "too-large");
}

std::string errorInValidating(Network network) {
  Run run;
  return errorOf([&] { network.validate(run); });
}

TEST(Network, RescalesRoundedRowsAndRefusesOthers) {
  Network rounded{{{.states = Strings(3), .table = {0.333, 0.333, 0.333}}}};
  goldpan::Run run;
  rounded.validate(run);
  EXPECT_DOUBLE_EQ(rounded.nodes[0].table[0], 1.0 / 3);
  EXPECT_TRUE(hasCode(run.notes(), "rows-rescaled"));
  for (const Numbers& row : {Numbers{-0.2, 1.2}, Numbers{0.5, 0.4}, Numbers{kMissing, 1}}) {
    EXPECT_EQ(errorInValidating({{{.states = Strings(2), .table = row}}}), "bad-probabilities");
  }
}

TEST(Network, RefusesACycle) {
  EXPECT_EQ(errorInValidating({{binary("a", {1}, {1, 0}), binary("b", {0}, {1, 0})}}),
            "network-cycle");
}

}  // namespace
}  // namespace goldpan
