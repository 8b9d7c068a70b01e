#include <gtest/gtest.h>

#include <algorithm>

#include "core/base/ties.h"
#include "tests/core/support/trees.h"

namespace goldpan {
namespace {

using Division = std::vector<Indexes>;

// Every way that one column divides these rows in two, with its missing cells on either side.
std::vector<Division> binaryDivisions(const Column& column, const Indexes& rows) {
  std::vector<Division> all;
  const auto add = [&](const auto& answersYes) {
    Division known(2);
    Indexes missing;
    for (const int row : rows) {
      const double value = column.values[row];
      (isMissing(value) ? missing : known[answersYes(value) ? 0 : 1]).push_back(row);
    }
    if (known[0].empty() || known[1].empty()) return;
    for (const int side : {0, 1}) append(all.emplace_back(known)[side], missing);
  };
  for (unsigned subset = 1; subset < 1U << column.levelCount; ++subset) {
    add([&](double level) { return (subset >> static_cast<int>(level) & 1U) != 0; });
  }
  for (const int pivot : column.isNominal() ? Indexes() : rows) {
    add([&](double value) { return value <= column.values[pivot]; });
  }
  return all;
}

double costOfAll(const Dataset& data, const Division& division, std::string_view criterion) {
  double cost = 0;
  for (const Indexes& part : division) cost += costOf(data, part, criterion);
  return cost;
}

void expectEveryCartSplitToBeBest(const Dataset& data, const char* criterion, int least) {
  const SavedTree tree(
      structureOf("cart", data, {{"criterion", criterion}, {"minSamplesLeaf", least}}), data);
  for (int node = 0; node < tree.tests.size(); ++node) {
    double best = kInfinity;
    for (const Column& column : data.features.columns) {
      for (const Division& division : binaryDivisions(column, tree.rows[node])) {
        if (std::min(sizeOf(division[0]), sizeOf(division[1])) < least) continue;
        best = std::min(best, costOfAll(data, division, criterion));
      }
    }
    if (tree.isLeaf(node)) {
      EXPECT_TRUE(costOf(data, tree.rows[node], criterion) < 1e-12 || best == kInfinity);
    } else {
      EXPECT_NEAR(costOfAll(data, pick(tree.rows, tree.childrenOf(node)), criterion), best, 1e-9);
    }
  }
}

RandomTable mixedShape(int round) {
  return {.nominalColumns = 1,
          .grid = round % 3 * 4,
          .missingShare = round % 4 < 2 ? 0 : 0.2,
          .isWeighted = round > 11};
}

TEST(Cart, TakesTheBestSplitAtEveryNode) {
  Random random(6);
  for (int round = 0; round < 24; ++round) {
    expectEveryCartSplitToBeBest(randomDataset(mixedShape(round), random),
                                 round % 2 == 0 ? "entropy" : "gini", 1 + random.below(4));
  }
}

TEST(Cart, TakesTheBestSplitForOneTargetOrMany) {
  Random random(8);
  for (int round = 0; round < 16; ++round) {
    const Dataset data =
        withTargets(randomDataset(mixedShape(round), random), 1 + round % 2 * 2, random);
    expectEveryCartSplitToBeBest(data, "squared_error", 1 + random.below(4));
  }
}

TEST(Cart, FindsTheBestSubsetOfManyLevelsForTwoClassesOrOneTarget) {
  Random random(7);
  const RandomTable shape{
      .rows = 40, .numericColumns = 0, .nominalColumns = 1, .levels = 12, .classes = 2};
  const Dataset data = randomDataset(shape, random);
  expectEveryCartSplitToBeBest(data, "gini", 1);
  expectEveryCartSplitToBeBest(withTargets(data, 1, random), "squared_error", 1);
}

TEST(Cart, TellsApartLevelsOfAnyNumber) {
  Numbers levels;
  Indexes labels;
  for (int level = 0; level < 120; ++level) {
    levels.push_back(level);
    labels.push_back(level == 3 ? 1
                                : static_cast<int>(level == 50 || level == 51 || level == 115) * 2);
  }
  EXPECT_EQ(learn({"cart"}, datasetOf({nominal(levels, 120)}, labels)).result["labels"].indexes(),
            labels);
}

double meritOf(const Dataset& data, const Indexes& rows, const Division& division, bool isRatio) {
  const double total = sum(pick(data.weights, rows));
  double information = 0;
  for (const Indexes& part : division) {
    const double share = sum(pick(data.weights, part)) / total;
    if (share > 0) information -= share * std::log2(share);
  }
  const double gain =
      (costOf(data, rows, "entropy") - costOfAll(data, division, "entropy")) / total;
  return information < 1e-12 ? -1 : gain / (isRatio ? information : 1);
}

// A number offers its threshold of the greatest gain, the lowest of equals.
double bestMultiwayMerit(const Dataset& data, const Indexes& rows, bool isRatio) {
  double best = -1;
  for (const Column& column : data.features.columns) {
    Division offered(column.levelCount);
    for (const int row : column.isNominal() ? rows : Indexes())
      offered[static_cast<int>(column.values[row])].push_back(row);
    std::vector<Division> cuts =
        column.isNominal() ? std::vector<Division>() : binaryDivisions(column, rows);
    std::ranges::sort(cuts, {}, [](const Division& cut) { return cut[0].size(); });
    for (const Division& cut : cuts) {
      if (meritOf(data, rows, cut, false) > meritOf(data, rows, offered, false) + 1e-9)
        offered = cut;
    }
    best = std::max(best, meritOf(data, rows, offered, isRatio));
  }
  return best;
}

TEST(MultiwayTrees, TakeTheGreatestGainOrGainRatioAtEveryNode) {
  Random random(9);
  for (int round = 0; round < 16; ++round) {
    const bool isRatio = round % 2 == 0;
    const Dataset data = randomDataset(
        {.rows = 40, .nominalColumns = 2, .grid = round % 3 * 4, .isWeighted = round > 7}, random);
    const SavedTree tree(structureOf(isRatio ? "c45" : "id3", data), data);
    for (int node = 0; node < tree.tests.size(); ++node) {
      if (tree.isLeaf(node)) continue;
      EXPECT_NEAR(meritOf(data, tree.rows[node], pick(tree.rows, tree.childrenOf(node)), isRatio),
                  bestMultiwayMerit(data, tree.rows[node], isRatio), 1e-9);
    }
  }
}

Value firstSplitOf(const Recipe& recipe, const Dataset& data) {
  return learn(recipe, data, {.trace = true}).steps[1]["details"];
}

TEST(C45, SendsRowsThatLackAValueDownEveryBranch) {
  const Dataset data =
      datasetOf({nominal({0, 0, 1, 1, kMissing, kMissing}, 2)}, {0, 0, 1, 1, 0, 1});
  const Value split = firstSplitOf({"c45"}, data);
  EXPECT_NEAR(split["candidates"]["gains"].numbers()[0], 0.6667, 5e-5);
  EXPECT_NEAR(split["candidates"]["splitInformations"].numbers()[0], 1.585, 5e-4);
  EXPECT_EQ(split["children"]["values"].numbers(), (Numbers{2.5, 0.5, 0.5, 2.5}));
  EXPECT_NEAR(learn({"c45"}, data).result["probabilities"].numbers().back(), 0.5, 1e-12);
  // The mode is the first level, so filling makes it 3:1 and 0:2.
  const Recipe filling{"c45", paramsOf({{"missing", "fill"}})};
  EXPECT_EQ(firstSplitOf(filling, data)["children"]["values"].numbers(), (Numbers{3, 1, 0, 2}));
}

TEST(C45, LosesNoWeightOnTheWayDown) {
  Random random(10);
  const Dataset data =
      randomDataset({.rows = 200, .nominalColumns = 2, .missingShare = 0.3}, random);
  for (const char* preset : {"textbook", "weka"}) {
    const Value tree = structureOf("c45", data, {{"preset", preset}});
    const Indexes& firstChildren = tree["firstChildren"].indexes();
    const Indexes leaves =
        indexesWhere(sizeOf(firstChildren), [&](int node) { return firstChildren[node] < 0; });
    EXPECT_NEAR(sum(pick(tree["groups"]["weights"].numbers(), leaves)), 200, 1e-9);
  }
}

TEST(Id3, GivesABranchWithNoRowsItsParentsAnswer) {
  const Value model = learn({"id3"}, datasetOf({nominal({0, 1, 1}, 3)}, {0, 1, 1})).model;
  goldpan::Run run;
  const Matrix answer = FittedModel(model).answers({{nominal({2}, 3)}}, run);
  EXPECT_NEAR(answer[0][1], 2.0 / 3, 1e-12);
}

class EveryTree : public testing::TestWithParam<const char*> {};

TEST_P(EveryTree, CutsOnlyBetweenDifferentValues) {
  Recipe recipe{GetParam()};
  if (recipe.algorithm == "cart") recipe.params.set("criterion", "entropy");
  for (const Dataset& data : {datasetOf({numeric({1, 1, 9, 9})}, {0, 1, 1, 1}),
                              datasetOf({numeric({9, 1, 9, 1})}, {1, 1, 1, 0})}) {
    const Value candidates = firstSplitOf(recipe, data)["candidates"];
    EXPECT_EQ(candidates["tests"]["thresholds"].numbers(), Numbers{5});
    EXPECT_NEAR(candidates["gains"].numbers()[0], 0.3113, 5e-5);
  }
}

TEST_P(EveryTree, LearnsXorUnlessAGainIsAskedFor) {
  const Dataset data = datasetOf(
      {numeric({7, 7, 7, 7}), numeric({0, 0, 1, 1}), numeric({0, 1, 0, 1})}, {0, 1, 1, 0});
  EXPECT_EQ(structureOf(GetParam(), data)["tests"]["features"].indexes(),
            (Indexes{1, 2, 2, -1, -1, -1, -1}));
  EXPECT_TRUE(firstSplitOf({GetParam()}, data)["candidates"]["tied"].flag());
  EXPECT_EQ(structureOf(GetParam(), data, {{"minGain", 0.001}})["leafCount"].integer(), 1);
}

TEST_P(EveryTree, SeparatesNeighbouringDoubles) {
  const double low = std::nextafter(1.0, 2.0);
  const Dataset data = datasetOf({numeric({low, std::nextafter(low, 2.0)})}, {0, 1});
  EXPECT_EQ(learn({GetParam()}, data).result["labels"].indexes(), data.labels);
}

INSTANTIATE_TEST_SUITE_P(Trees, EveryTree, testing::Values("id3", "c45", "cart"));

TEST(Cart, GrowsAndPrunesThousandsOfLevelsDeep) {
  Numbers x;
  Indexes labels;
  for (int row = 0; row < 3000; ++row) {
    x.push_back(row);
    labels.push_back(row % 2);
  }
  const Recipe recipe{"cart", paramsOf({{"ccpAlpha", 1e-9}})};
  EXPECT_EQ(learn(recipe, datasetOf({numeric(x)}, labels)).result["labels"].indexes(), labels);
}

}  // namespace
}  // namespace goldpan
