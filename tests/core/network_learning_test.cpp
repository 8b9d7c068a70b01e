#include <gtest/gtest.h>

#include <map>

#include "core/base/ties.h"
#include "core/network/graph.h"
#include "core/network/learning/gaps.h"
#include "core/network/learning/search.h"
#include "core/network/learning/tables.h"
#include "tests/core/support/networks.h"
#include "tests/core/support/tables.h"

namespace goldpan {
namespace {

// Each column often copies an earlier one, or the sum of two.
Cases linkedCases(int nodeCount, int rowCount, Random& random) {
  Cases cases{.weights = Numbers(rowCount, 1), .rowIds = firstIndexes(rowCount)};
  for (int node = 0; node < nodeCount; ++node) {
    Cases::Variable variable{.bins = {.levelCount = 2 + random.below(2)}};
    const Indexes sources = random.distinct(std::min(node, 1 + random.below(2)), node);
    for (int row = 0; row < rowCount; ++row) {
      int state = random.below(4) == 0 || node == 0 ? random.below(6) : 0;
      for (const int source : sources) state += cases.variables[source].states[row];
      variable.states.push_back(state % variable.bins.levelCount);
    }
    cases.variables.push_back(variable);
  }
  return cases;
}

// Bayesian scores are the chance of each row given those before it, which needs no gamma function.
double plainScore(const Cases& cases, const Network& graph, Score score) {
  double total = 0;
  for (int node = 0; node < cases.nodeCount(); ++node) {
    const double size = graph.sizeOver(graph.familyOf(node));
    const int stateCount = cases.stateCount(node);
    const double alpha = score == Score::kK2 ? 1 : 1 / size;
    const bool isBayesian = score == Score::kK2 || score == Score::kBdeu;
    std::map<Indexes, Numbers> seen;
    for (int row = 0; row < cases.rowCount(); ++row) {
      const Indexes states = cases.statesIn(row);
      Numbers& counts =
          seen.try_emplace(pick(states, graph.nodes[node].parents), stateCount).first->second;
      if (isBayesian)
        total += std::log((counts[states[node]] + alpha) / (sum(counts) + alpha * stateCount));
      ++counts[states[node]];
    }
    for (int row = 0; !isBayesian && row < cases.rowCount(); ++row) {
      const Indexes states = cases.statesIn(row);
      const Numbers& counts = seen[pick(states, graph.nodes[node].parents)];
      total += std::log(counts[states[node]] / sum(counts));
    }
    if (score == Score::kBic) total -= std::log(cases.rowCount()) / 2 * (size - size / stateCount);
  }
  return total;
}

bool isAcyclic(const Network& graph) { return ancestralOrder(graph).size() == graph.nodes.size(); }

// Every legal graph one addition, removal or reversal away.
std::vector<Network> neighborsOf(const Network& graph, int mostParents) {
  std::vector<Network> all;
  for (int from = 0; from < sizeOf(graph.nodes); ++from) {
    for (const int to : without(firstIndexes(sizeOf(graph.nodes)), {from})) {
      Network changed = graph;
      if (std::erase(changed.nodes[to].parents, from) == 0) {
        changed.nodes[to].parents.push_back(from);
      } else {
        all.push_back(changed);
        changed.nodes[from].parents.push_back(to);
      }
      const auto isCrowded = [&](const NetworkNode& node) {
        return sizeOf(node.parents) > mostParents;
      };
      if (isAcyclic(changed) && std::ranges::none_of(changed.nodes, isCrowded))
        all.push_back(changed);
    }
  }
  return all;
}

void make(const Value& move, Network& graph) {
  const int from = move["from"].integer();
  const int to = move["to"].integer();
  if (std::erase(graph.nodes[to].parents, from) == 0) graph.nodes[to].parents.push_back(from);
  if (move["kind"] == "reverse") graph.nodes[from].parents.push_back(to);
}

TEST(NetworkLearning, EachMoveOfAClimbIsTheBestAndTheLastGraphHasNoBetterNeighbor) {
  Random random(1);
  std::map<std::string, int> kindsMade;
  for (int trial = 0; trial < 12; ++trial) {
    const Cases cases = linkedCases(5, 60, random);
    const auto score = static_cast<Score>(trial % 3);
    const int mostParents = 2 + trial % 2;
    goldpan::Run run({.trace = true});
    const Network found = climbHill(cases.unlinked(), Scorer(cases, score), mostParents, run);
    Network graph = cases.unlinked();
    for (const Value& step : run.steps()) {
      double best = plainScore(cases, graph, score);
      EXPECT_NEAR(step["details"]["score"].number(), best, 1e-8);
      for (const Network& other : neighborsOf(graph, mostParents))
        best = std::max(best, plainScore(cases, other, score));
      if (const Value& choice = step["details"]["choice"]; choice["isMade"].flag()) {
        make(choice["moves"].list().front(), graph);
        ++kindsMade[choice["moves"].list().front()["kind"].text()];
      }
      EXPECT_NEAR(plainScore(cases, graph, score), best, 1e-6);
    }
    EXPECT_NEAR(plainScore(cases, found, score), plainScore(cases, graph, score), 1e-8);
  }
  EXPECT_GT(kindsMade["reverse"], 0);
}

TEST(NetworkLearning, NoTreeOfFeaturesIsLikelierThanTans) {
  Random random(2);
  for (int trial = 0; trial < 8; ++trial) {
    const Cases cases = linkedCases(5, 40, random);
    Network naive = cases.unlinked();
    for (int node = 0; node < 4; ++node) naive.nodes[node].parents = {4};
    double best = -kInfinity;
    for (int code = 0; code < 64; ++code) {
      Network tree = naive;
      for (int node = 1, rest = code; node < 4; ++node, rest /= 4)
        tree.nodes[node].parents.push_back(rest % 4);
      if (isAcyclic(tree)) best = std::max(best, plainScore(cases, tree, Score::kLogLikelihood));
    }
    goldpan::Run run;
    const Network found = augmentByTree(naive, cases, random.distinct(4, 4), run);
    EXPECT_NEAR(plainScore(cases, found, Score::kLogLikelihood), best, 1e-6);
  }
}

struct Expectation {
  std::vector<Numbers> counts;
  double logLikelihood = 0;
};

// Shares each row out among all the worlds that agree with it.
Expectation expectByEnumeration(const Network& network, const Cases& cases) {
  Expectation expected;
  for (const NetworkNode& node : network.nodes) expected.counts.emplace_back(node.table.size());
  for (int row = 0; row < cases.rowCount(); ++row) {
    std::map<Indexes, double> worlds;
    double total = 0;
    const Indexes seen = cases.statesIn(row);
    const auto agrees = [](int cell, int state) { return cell == kUnobserved || cell == state; };
    forEachWorld(network, {}, [&](const Indexes& states, double chance) {
      if (std::ranges::equal(seen, states, agrees)) total += worlds[states] = chance;
    });
    expected.logLikelihood += cases.weights[row] * std::log(total);
    for (const auto& [states, chance] : worlds) {
      for (int node = 0; node < cases.nodeCount(); ++node) {
        expected.counts[node][network.entryOf(network.familyOf(node), states)] +=
            cases.weights[row] * chance / total;
      }
    }
  }
  return expected;
}

// Its first row lacks all but one cell, which is too much to enumerate.
Cases gappyCases(const Network& network, Random& random) {
  Cases cases{.weights = {1, 2, 1, 0.5, 1, 3}, .rowIds = firstIndexes(6)};
  for (const NetworkNode& node : network.nodes) {
    Indexes states(cases.weights.size(), kUnobserved);
    for (int row = cases.variables.empty() ? 0 : 1; row < sizeOf(states); ++row) {
      if (random.below(3) > 0) states[row] = random.below(node.stateCount());
    }
    cases.variables.push_back({.bins = {.levelCount = node.stateCount()}, .states = states});
  }
  return cases;
}

TEST(NetworkLearning, ARoundOfEmCountsWhatEnumerationExpects) {
  Random random(3);
  double largestGap = 0;
  for (int trial = 0; trial < 6; ++trial) {
    Network graph;
    for (int node = 0; node < 7; ++node) {
      graph.nodes.push_back(
          {.states = Strings(trial % 2 == 0 ? 3 : 1 + random.below(3)),
           .parents = random.distinct(std::min(node, 1 + random.below(2)), node)});
    }
    const Cases cases = gappyCases(graph, random);
    goldpan::Run run;
    for (const Gap& gap : GapFinder(graph).allIn(cases.statesIn(0)))
      largestGap = std::max(largestGap, graph.sizeOver(gap.nodes));
    const FittedTables first = fitTables(cases, graph, {.alpha = 0.5, .mostRounds = 1}, run);
    const FittedTables second = fitTables(cases, graph, {.alpha = 0.5, .mostRounds = 2}, run);
    const Expectation expected = expectByEnumeration(first.network, cases);
    EXPECT_NEAR(first.logLikelihood, expected.logLikelihood, 1e-9);
    for (int node = 0; node < cases.nodeCount(); ++node) {
      for (int entry = 0; entry < sizeOf(expected.counts[node]); ++entry) {
        EXPECT_NEAR(second.counts[node][entry], expected.counts[node][entry], 1e-9);
      }
    }
  }
  EXPECT_GT(largestGap, 256);
}

TEST(NetworkLearning, AGapTooLargeToEnumerateCanBeImpossible) {
  // Ten unknown copies of each other stand between a yes and a no.
  Network chain{{binary("first", {}, {0.5})}};
  for (int node = 1; node < 12; ++node) chain.nodes.push_back(binary("copy", {node - 1}, {1, 0}));
  Indexes row(12, kUnobserved);
  row.front() = 0;
  for (const int last : {0, 1}) {
    row.back() = last;
    const Gap gap = GapFinder(chain).around(5, row);
    EXPECT_EQ(inferGap(chain, logTablesOf(chain), gap).logProbability, last == 0 ? 0 : -kInfinity);
  }
}

}  // namespace
}  // namespace goldpan
