#include <gtest/gtest.h>

#include <algorithm>

#include "core/base/ties.h"
#include "core/trees/error_estimate.h"
#include "tests/core/support/trees.h"

namespace goldpan {
namespace {

using CostOfLeaf = std::function<double(const Indexes& rows)>;

// The cost of every tree that pruning could leave.
Numbers costsOfPrunings(const SavedTree& tree, int node, const CostOfLeaf& costOfLeaf) {
  Numbers costs{0};
  for (const int child : tree.childrenOf(node)) {
    Numbers grown;
    for (const double own : costsOfPrunings(tree, child, costOfLeaf)) {
      for (const double others : costs) grown.push_back(own + others);
    }
    costs = grown;
  }
  if (tree.isLeaf(node)) costs.clear();
  costs.push_back(costOfLeaf(tree.rows[node]));
  return costs;
}

void expectTheCheapestPruning(const Dataset& data, Value::Record params,
                              const CostOfLeaf& costOfLeaf) {
  params.push_back({"maxDepth", 4});
  const SavedTree pruned(structureOf("cart", data, params), data);
  params.front().value = "none";
  const SavedTree grown(structureOf("cart", data, params), data);
  double cost = 0;
  for (int node = 0; node < pruned.tests.size(); ++node)
    cost += pruned.isLeaf(node) ? costOfLeaf(pruned.rows[node]) : 0;
  EXPECT_NEAR(cost, std::ranges::min(costsOfPrunings(grown, 0, costOfLeaf)), 1e-9);
}

TEST(Pruning, LeavesTheCheapestOfAllSubtrees) {
  Random random(11);
  for (int round = 0; round < 10; ++round) {
    const Dataset data = randomDataset({.nominalColumns = 1, .isWeighted = round > 4}, random);
    const double alpha = random.uniform(0, 0.05);
    const double charge = 200 * alpha;
    expectTheCheapestPruning(data, {{"pruning", "cost-complexity"}, {"ccpAlpha", alpha}},
                             [&](const Indexes& rows) {
                               return costOf(data, rows, "gini") / sum(data.weights) + alpha;
                             });
    expectTheCheapestPruning(
        data, {{"pruning", "entropy"}, {"leafCharge", charge}},
        [&](const Indexes& rows) { return costOf(data, rows, "entropy") + charge; });
  }
}

// Rows 1 to 6 grow a ? (b ? 1 : 0) : 0. Rows 7 to 9 check it: the cut on b gets two of them wrong.
Dataset checkedTable() {
  return datasetOf(
      {nominal({0, 0, 0, 1, 1, 1, 0, 1, 1}, 2), nominal({0, 1, 1, 0, 1, 1, 0, 0, 0}, 2)},
      {0, 0, 0, 0, 1, 1, 0, 1, 1});
}

TEST(Pruning, ByHeldOutRowsUndoesWhatTheyContradict) {
  const Value rows = Value::List{Value::List{7, 8, 9}};
  for (const char* method : {"reduced-error", "validation-check"}) {
    const Value tree =
        structureOf("id3", checkedTable(), {{"pruning", method}, {"validationRows", rows}});
    EXPECT_EQ(tree["tests"]["features"].indexes(), (Indexes{0, -1, -1}));
    EXPECT_EQ(tree["groups"]["weights"].numbers(), (Numbers{6, 3, 3}));
  }
}

TEST(Pruning, AtEachSplitMissesXorWherePruningAfterwardsKeepsIt) {
  const Dataset data =
      datasetOf({numeric({0, 0, 1, 1, 0, 0, 1, 1}), numeric({0, 1, 0, 1, 0, 1, 0, 1})},
                {0, 1, 1, 0, 0, 1, 1, 0});
  const auto leavesBy = [&](const char* method) {
    const Value rows = Value::List{Value::List{5, 6, 7, 8}};
    return structureOf("cart", data, {{"pruning", method}, {"validationRows", rows}})["leafCount"]
        .integer();
  };
  EXPECT_EQ(leavesBy("validation-check"), 1);
  EXPECT_EQ(leavesBy("reduced-error"), 4);
}

TEST(Pruning, RefusesARowThatTheTableLacks) {
  const Value rows = Value::List{Value::List{10}};
  EXPECT_EQ(errorOf([&] { structureOf("id3", checkedTable(), {{"validationRows", rows}}); }),
            "bad-row");
}

// Witten and Frank's example rounds z to 0.69, and gets 0.47, 0.72 and 0.45.
TEST(ErrorEstimate, IsTheUpperEndOfWilsonsInterval) {
  const ErrorEstimate estimate(0.25, false);
  EXPECT_NEAR(estimate.z(), 0.6745, 5e-5);
  EXPECT_NEAR(estimate(2, 6) / 6, 0.47, 0.005);
  EXPECT_NEAR(estimate(1, 2) / 2, 0.72, 0.005);
  EXPECT_NEAR(estimate(5, 14) / 14, 0.45, 0.005);
}

// Quinlan (1993) has U(0, 6) = 0.206, U(0, 9) = 0.143 and U(0, 1) = 0.750.
TEST(ErrorEstimate, IsTheBinomialsOwnWithNoErrors) {
  const ErrorEstimate estimate(0.25, false);
  EXPECT_NEAR(estimate(0, 6) / 6, 0.206, 5e-4);
  EXPECT_NEAR(estimate(0, 9) / 9, 0.143, 5e-4);
  EXPECT_NEAR(estimate(0, 1), 0.75, 1e-12);
}

TEST(Pruning, ByEstimatesLeavesNoSplitThatALeafWouldBeatAndCountsTrueAfterRaising) {
  Random random(12);
  const ErrorEstimate estimate(0.25, false);
  int raiseCount = 0;
  for (int round = 0; round < 12; ++round) {
    const Dataset data = randomDataset({.rows = 120, .nominalColumns = 1}, random);
    const Outcome outcome =
        learn({"c45", paramsOf({{"pruning", "error-based"}})}, data, {.trace = true});
    for (const Value& step : outcome.steps)
      raiseCount += static_cast<int>(step["details"]["action"] == "raise");
    const SavedTree tree(outcome.model["structure"], data);
    Numbers estimates(tree.tests.size());
    for (int node = tree.tests.size() - 1; node >= 0; --node) {
      Numbers counts(data.classCount);
      for (const int row : tree.rows[node]) ++counts[data.labels[row]];
      EXPECT_EQ(outcome.model["structure"]["groups"]["weights"].numbers()[node], sum(counts));
      const double asLeaf = estimate(sum(counts) - std::ranges::max(counts), sum(counts));
      estimates[node] = tree.isLeaf(node) ? asLeaf : sum(pick(estimates, tree.childrenOf(node)));
      EXPECT_TRUE(tree.isLeaf(node) || estimates[node] < asLeaf);
    }
  }
  EXPECT_GT(raiseCount, 0);
}

}  // namespace
}  // namespace goldpan
