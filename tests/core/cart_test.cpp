#include <gtest/gtest.h>

#include <algorithm>

#include "core/base/ties.h"
#include "core/trees/tree.h"
#include "tests/core/support/tables.h"

namespace goldpan {
namespace {

Tree grow(const Dataset& data, Value::Record params = {}) {
  return Tree(classify({"cart", paramsOf(std::move(params))}, data).model["structure"]);
}

// Straight from the definitions.
double costOf(const Dataset& data, const Indexes& rows, bool isEntropy) {
  Numbers counts(data.classCount);
  for (const int row : rows) counts[data.labels[row]] += data.weights[row];
  double impurity = isEntropy ? 0 : 1;
  for (const double count : counts) {
    const double share = count / sum(counts);
    if (count > 0) impurity -= share * (isEntropy ? std::log2(share) : share);
  }
  return sum(counts) * impurity;
}

Indexes rowsOf(const Tree& tree, int node) {
  const auto first = tree.rows.begin() + tree.rowStarts[node];
  return {first, first + tree.rowCounts[node]};
}

double bestCostByBruteForce(const Dataset& data, const Indexes& rows, bool isEntropy, int least) {
  double best = kInfinity;
  const auto weigh = [&](const auto& answersYes) {
    Indexes yes;
    Indexes no;
    for (const int row : rows) (answersYes(row) ? yes : no).push_back(row);
    if (std::min(sizeOf(yes), sizeOf(no)) < least) return;
    best = std::min(best, costOf(data, yes, isEntropy) + costOf(data, no, isEntropy));
  };
  for (const Column& column : data.features.columns) {
    for (unsigned subset = 1; subset < 1U << column.levelCount; ++subset) {
      weigh([&](int row) { return (subset >> static_cast<int>(column.values[row]) & 1U) != 0; });
    }
    if (column.isNominal()) continue;
    for (const int pivot : rows) {
      weigh([&](int row) { return column.values[row] <= column.values[pivot]; });
    }
  }
  return best;
}

void expectEverySplitToBeBest(const Dataset& data, bool isEntropy, int least) {
  const Tree tree =
      grow(data, {{"criterion", isEntropy ? "entropy" : "gini"}, {"minSamplesLeaf", least}});
  for (int node = 0; node < tree.nodeCount(); ++node) {
    const double best = bestCostByBruteForce(data, rowsOf(tree, node), isEntropy, least);
    if (tree.isLeaf(node)) {
      EXPECT_TRUE(tree.impurities[node] == 0 || best == kInfinity);
      continue;
    }
    const int yes = tree.firstChildren[node];
    EXPECT_NEAR(
        costOf(data, rowsOf(tree, yes), isEntropy) + costOf(data, rowsOf(tree, yes + 1), isEntropy),
        best, 1e-9);
  }
}

TEST(Cart, TakesTheBestSplitAtEveryNode) {
  Random random(6);
  for (int round = 0; round < 24; ++round) {
    const RandomTable shape{.nominalColumns = 1, .grid = round % 3 * 4, .isWeighted = round > 11};
    expectEverySplitToBeBest(randomDataset(shape, random), round % 2 == 0, 1 + random.below(4));
  }
}

TEST(Cart, FindsTheBestSubsetOfManyLevelsForTwoClasses) {
  Random random(7);
  const RandomTable shape{.numericColumns = 0, .nominalColumns = 1, .levels = 12, .classes = 2};
  expectEverySplitToBeBest(randomDataset(shape, random), false, 1);
}

TEST(Cart, CutsOnlyBetweenDifferentValues) {
  const Recipe recipe{"cart", paramsOf({{"criterion", "entropy"}})};
  for (const Dataset& data : {datasetOf({numeric({1, 1, 9, 9})}, {0, 1, 1, 1}),
                              datasetOf({numeric({9, 1, 9, 1})}, {1, 1, 1, 0})}) {
    const Value split = classify(recipe, data, {.trace = true}).steps[1]["details"];
    EXPECT_EQ(split["thresholds"].numbers(), Numbers{5});
    EXPECT_NEAR(split["gains"].numbers()[0], 0.3113, 5e-5);
  }
}

TEST(Cart, LearnsXorThoughNoSplitGains) {
  const Dataset data = datasetOf(
      {numeric({7, 7, 7, 7}), numeric({0, 0, 1, 1}), numeric({0, 1, 0, 1})}, {0, 1, 1, 0});
  EXPECT_EQ(grow(data).features, (Indexes{1, 2, 2, -1, -1, -1, -1}));
  EXPECT_TRUE(classify({"cart"}, data, {.trace = true}).steps[1]["details"]["tied"].flag());
}

TEST(Cart, SeparatesNeighbouringDoubles) {
  const double low = std::nextafter(1.0, 2.0);
  const Dataset data = datasetOf({numeric({low, std::nextafter(low, 2.0)})}, {0, 1});
  EXPECT_EQ(classify({"cart"}, data).result["labels"].indexes(), data.labels);
}

TEST(Cart, GrowsThousandsOfLevelsDeep) {
  Numbers x;
  Indexes labels;
  for (int row = 0; row < 3000; ++row) {
    x.push_back(row);
    labels.push_back(row % 2);
  }
  EXPECT_EQ(classify({"cart"}, datasetOf({numeric(x)}, labels)).result["labels"].indexes(), labels);
}

}  // namespace
}  // namespace goldpan
