#include <gtest/gtest.h>

#include "core/base/ties.h"
#include "core/network/inference.h"
#include "tests/core/support/networks.h"
#include "tests/core/support/tables.h"

namespace goldpan {
namespace {

TEST(JunctionTree, EqualsBruteForceOnRandomNetworks) {
  Random random(10);
  for (int round = 0; round < 300; ++round) {
    const Network network = randomNetwork(random);
    const std::vector<Finding> findings = randomFindings(network, random);
    const Posterior expected = bruteForcePosterior(network, findings);
    if (expected.logEvidenceProbability == -kInfinity) {
      EXPECT_EQ(errorOf([&] { infer(JunctionTree(network), findings); }), "impossible-evidence");
      continue;
    }
    const Posterior posterior = infer(JunctionTree(network), findings);
    ASSERT_NEAR(posterior.logEvidenceProbability, expected.logEvidenceProbability, 1e-10);
    for (int i = 0; i < sizeOf(expected.marginals); ++i) {
      ASSERT_NEAR(posterior.marginals[i], expected.marginals[i], 1e-10);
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
