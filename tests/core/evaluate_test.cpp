#include <gtest/gtest.h>

#include <numbers>

#include "core/evaluate/measures.h"
#include "core/evaluate/significance.h"
#include "core/evaluate/splits.h"
#include "tests/core/support/tables.h"

namespace goldpan {
namespace {

Numbers classCounts(const Dataset& data, const Indexes& rows) {
  Numbers counts(data.classCount);
  for (const int row : rows) ++counts[data.labels[row]];
  return counts;
}

TEST(Splits, FoldsTestEachRowOnceAndShareOutEachClass) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Dataset data = randomDataset({.rows = 2 + random.below(60)}, random);
    goldpan::Run run({.seed = random.bits()});
    const auto splits = splitRows(data, {.count = 2 + random.below(12)}, run);
    const Numbers totals = data.classWeights();
    Indexes tested;
    for (const RowSplit& split : splits) {
      append(tested, split.test);
      const Numbers counts = classCounts(data, split.test);
      for (int label = 0; label < data.classCount; ++label) {
        EXPECT_LT(std::abs(counts[label] - totals[label] / sizeOf(splits)), 1);
      }
    }
    std::ranges::sort(tested);
    EXPECT_EQ(tested, data.rowIds);
  }
}

TEST(Splits, ABootstrapTestsTheRowsThatItNeverDrew) {
  Random random(2);
  const Dataset data = randomDataset({.rows = 500}, random);
  goldpan::Run run;
  double tested = 0;
  for (const RowSplit& split : splitRows(data, {SplitMethod::kBootstrap, 40}, run)) {
    EXPECT_EQ(sizeOf(split.drawn), 500);
    for (const int row : split.test) EXPECT_EQ(std::ranges::count(split.drawn, row), 0);
    tested += sizeOf(split.test);
  }
  EXPECT_NEAR(tested / (40 * 500), 1 / std::numbers::e, 0.008);
}

TEST(Curves, TheAreaIsTheChanceThatAPositiveOutranksANegative) {
  Random random(3);
  for (int round = 0; round < 100; ++round) {
    Numbers scores;
    Numbers weights;
    Indexes isPositive;
    for (int row = 0; row < 25; ++row) {
      scores.push_back(random.below(7) - 3);
      weights.push_back(random.uniform(0.1, 2));
      isPositive.push_back(row < 2 ? row : random.below(2));
    }
    double wins = 0;
    double pairs = 0;
    for (int a = 0; a < 25; ++a) {
      for (int b = 0; b < 25; ++b) {
        const double weight = weights[a] * weights[b] * isPositive[a] * (1 - isPositive[b]);
        pairs += weight;
        wins += weight * (std::clamp(scores[a] - scores[b], -1.0, 1.0) + 1) / 2;
      }
    }
    EXPECT_NEAR(Curves(scores, isPositive, weights).area().number(), wins / pairs, 1e-12);
  }
}

TEST(Significance, CriticalValuesOfPrintedTablesHaveAChanceOfFivePercent) {
  const std::vector<std::pair<int, double>> table{{1, 12.706}, {2, 4.303},  {3, 3.182},
                                                  {9, 2.262},  {30, 2.042}, {100'000, 1.96}};
  for (const auto& [degrees, t] : table) EXPECT_NEAR(twoTailedChance(-t, degrees), 0.05, 1e-4);
}

TEST(Significance, EqualDifferencesAreCertainUnlessTheyAreZero) {
  EXPECT_EQ(pairedTest({0.1, 0.1, 0.1}, 0.5)["p"], Value(0));
  EXPECT_EQ(pairedTest({0, 0, 0}, 0.5)["p"], Value(1));
  EXPECT_TRUE(pairedTest({1}, 0)["p"].isNull());
}

TEST(Resampling, EvensOutAnyTableWithoutInventingLevels) {
  Random random(4);
  for (int round = 0; round < 200; ++round) {
    Dataset data = randomDataset(
        {.rows = 1 + random.below(40), .nominalColumns = 1, .grid = 3, .missingShare = 0.2},
        random);
    const Indexes present = data.presentClasses();
    goldpan::Run run({.seed = random.bits()});
    resample(data, static_cast<Resampling>(1 + round % 4), 40, run);
    const Numbers sizes = pick(data.classWeights(), present);
    EXPECT_EQ(std::ranges::count(sizes, sizes.front()), sizeOf(present));
    EXPECT_TRUE(std::ranges::is_sorted(data.rowIds));
    for (const double level : data.features.columns.back().values) {
      EXPECT_TRUE(isMissing(level) || level == std::floor(level));
    }
  }
}

TEST(Decision, TakesTheLeastExpectedCostOrAThresholdThatIsReached) {
  const Numbers shares{5, 3, 2};
  EXPECT_EQ(Decision{}(shares), 0);
  // The expected costs are 4.3, 0.7 and 0.8.
  EXPECT_EQ((Decision{.costs = {0, 1, 1, 1, 0, 1, 20, 1, 0}})(shares), 1);
  EXPECT_EQ((Decision{.positive = 2, .threshold = 0.2})(shares), 2);
  EXPECT_EQ((Decision{.positive = 0, .threshold = 0.6})(shares), 1);
}

}  // namespace
}  // namespace goldpan
