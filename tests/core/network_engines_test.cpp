#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "core/network/elimination.h"
#include "core/network/enumeration.h"
#include "core/network/influence.h"
#include "core/network/sampling/estimate.h"
#include "core/network/separation.h"
#include "tests/core/support/networks.h"
#include "tests/core/support/tables.h"

namespace goldpan {
namespace {

void expectNear(std::span<const double> found, std::span<const double> expected, double within) {
  ASSERT_EQ(found.size(), expected.size());
  for (int i = 0; i < sizeOf(found); ++i) {
    if (std::isnan(expected[i])) {
      EXPECT_TRUE(std::isnan(found[i]));
    } else {
      EXPECT_NEAR(found[i], expected[i], within);
    }
  }
}

// With the findings, for each combination of the nodes' states.
Numbers bruteForceJoint(const Network& network, const std::vector<Finding>& findings,
                        const Indexes& nodes) {
  Numbers joint(static_cast<int>(network.sizeOver(nodes)));
  forEachWorld(network, findings, [&](const Indexes& states, double probability) {
    joint[network.entryOf(nodes, states)] += probability;
  });
  return joint;
}

TEST(JointQueries, EqualBruteForceByEitherEngineInAnyOrder) {
  Random random(11);
  for (int round = 0; round < 300; ++round) {
    const Network network = randomNetwork(random);
    const std::vector<Finding> findings = randomFindings(network, random);
    const int count = sizeOf(network.nodes);
    const Indexes asked = random.distinct(random.below(std::min(count, 3) + 1), count);
    const Indexes order = random.distinct(random.below(count + 1), count);
    Numbers expected = bruteForceJoint(network, findings, asked);
    const double evidence = sum(expected);
    normalize(expected);
    for (const bool enumerates : {false, true}) {
      goldpan::Run run({.trace = round % 2 == 0});
      Joint joint;
      ASSERT_EQ(errorOf([&] {
                  joint = enumerates ? enumerate(network, findings, asked, run)
                                     : eliminate(network, findings, asked, order, run);
                }),
                evidence == 0 ? "impossible-evidence" : "no error");
      if (evidence == 0) continue;
      expectNear(joint.probabilities, expected, 1e-10);
      EXPECT_NEAR(joint.logEvidenceProbability, std::log(evidence), 1e-10);
    }
  }
}

TEST(MostProbable, IsTheBestOfAllWorlds) {
  Random random(12);
  for (int round = 0; round < 300; ++round) {
    const Network network = randomNetwork(random);
    const std::vector<Finding> findings = randomFindings(network, random);
    const Indexes all = firstIndexes(sizeOf(network.nodes));
    const Numbers worlds = bruteForceJoint(network, findings, all);
    const double best = std::ranges::max(worlds);
    if (best == 0) {
      EXPECT_EQ(errorOf([&] { mostProbable(network, findings); }), "impossible-evidence");
      continue;
    }
    const BestExplanation found = mostProbable(network, findings);
    EXPECT_NEAR(found.logProbability, std::log(best), 1e-10);
    EXPECT_NEAR(worlds[network.entryOf(all, found.states)], best, 1e-9 * best);
  }
}

TEST(Sampling, ConvergesOnBruteForceByEveryMethod) {
  Random random(13);
  for (int round = 0; round < 40; ++round) {
    const Network network = randomNetwork(random, round % 2 == 0 ? 0 : 0.3);
    const std::vector<Finding> findings = randomFindings(network, random);
    const Posterior expected = bruteForcePosterior(network, findings);
    for (const Sampling method :
         {Sampling::kRejection, Sampling::kLikelihoodWeighting, Sampling::kGibbs}) {
      goldpan::Run run;
      if (expected.logEvidenceProbability == -kInfinity) {
        EXPECT_EQ(errorOf([&] { estimate(network, findings, method, 99, run); }),
                  "no-sample-agrees");
      }
      // At least 2,000 samples count, so the standard error is about 0.01 at most.
      if (expected.logEvidenceProbability < std::log(0.1)) continue;
      const Posterior found = estimate(network, findings, method, 20'000, run);
      expectNear(found.marginals, expected.marginals, 0.04);
      if (method == Sampling::kGibbs) continue;
      EXPECT_NEAR(found.logEvidenceProbability, expected.logEvidenceProbability, 0.08);
    }
  }
}

TEST(Sampling, GibbsIsNotTrappedByACopy) {
  // Neither node can change alone.
  const Network network{{binary("a", {}, {0.3}), binary("copy", {0}, {1, 0})}};
  goldpan::Run run;
  EXPECT_NEAR(estimate(network, {}, Sampling::kGibbs, 10'000, run).marginals[0], 0.3, 0.02);
}

// How far two nodes are from independent, given the findings.
double dependenceOf(const Network& network, const std::vector<Finding>& findings, int a, int b) {
  const Numbers joint = bruteForceJoint(network, findings, {a, b});
  const double total = sum(joint);
  const Numbers ofA = bruteForceJoint(network, findings, {a});
  const Numbers ofB = bruteForceJoint(network, findings, {b});
  double most = 0;
  for (int i = 0; i < sizeOf(joint); ++i) {
    const double product = ofA[i / sizeOf(ofB)] * ofB[i % sizeOf(ofB)] / total;
    most = std::max(most, std::abs(joint[i] - product) / total);
  }
  return most;
}

TEST(Separation, IsExactlyIndependenceWhereTablesAreRandom) {
  Random random(14);
  for (int round = 0; round < 200; ++round) {
    Network network = randomNetwork(random, 0);
    std::vector<Finding> findings;
    for (int node = 0; node < sizeOf(network.nodes); ++node) {
      const Indexes parents = network.nodes[node].parents;
      Numbers chances(1U << parents.size());
      for (double& chance : chances) chance = random.uniform(0.05, 0.95);
      network.nodes[node] = binary("", parents, chances);
      if (random.below(3) == 0) findings.push_back({node, {1, random.below(2) * 0.2}});
    }
    const int source = random.below(sizeOf(network.nodes));
    const OpenTrails trails(network, findings, source);
    std::erase_if(findings, [source](const Finding& finding) { return finding.node == source; });
    const Indexes observed = observedStates(network, findings);
    for (int other = 0; other < sizeOf(network.nodes); ++other) {
      if (other == source || observed[other] != kUnobserved) continue;
      const bool isIndependent = dependenceOf(network, findings, source, other) < 1e-14;
      ASSERT_EQ(std::ranges::count(trails.separated(), other) == 1, isIndependent);
      ASSERT_EQ(trails.trailTo(other).empty(), isIndependent);
    }
  }
}

TEST(Sensitivity, EqualsBruteForceOnTheChangedNetwork) {
  Random random(15);
  for (int round = 0; round < 200; ++round) {
    Network network = randomNetwork(random);
    const std::vector<Finding> findings = randomFindings(network, random);
    const int node = random.below(sizeOf(network.nodes));
    const int varied = random.below(sizeOf(network.nodes));
    const int width = network.nodes[varied].stateCount();
    const int index = random.below(sizeOf(network.nodes[varied].table));
    const auto row = std::span(network.nodes[varied].table).subspan(index - index % width, width);
    const double before = row[index % width];
    if (before > 0.999) continue;
    const double value = std::clamp(random.uniform(-0.2, 1.2), 0.0, 1.0);
    const Numbers found =
        sensitivityOf(JunctionTree(network), findings, node, {varied, index}, {value});
    for (double& entry : row) entry *= (1 - value) / (1 - before);
    row[index % width] = value;
    Numbers expected = bruteForceJoint(network, findings, {node});
    const double total = sum(expected);
    for (double& share : expected) share /= total;
    expectNear(found, expected, 1e-9);
  }
}

}  // namespace
}  // namespace goldpan
