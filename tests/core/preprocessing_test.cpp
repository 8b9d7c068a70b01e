#include <gtest/gtest.h>

#include "core/data/bins.h"
#include "core/data/summary.h"
#include "tests/core/support/tables.h"

namespace goldpan {
namespace {

TEST(Preprocessor, FillsScalesAndEncodesFromTheTrainingRows) {
  // The numbers have mean 4 and population deviation 2; the mode is level 2.
  const Dataset data = datasetOf({numeric({2, 6, kMissing}), nominal({2, kMissing, 2}, 3)});
  goldpan::Run run;
  const Preprocessor fitted(data, {}, Scale::kStandard, run);
  const Preprocessor restored(fitted.save());
  EXPECT_EQ(restored.applyToRow(Numbers{10, 0}), (Numbers{3, 1, 0, 0}));
  EXPECT_EQ(restored.applyToRow(Numbers{kMissing, kMissing}), (Numbers{0, 0, 0, 1}));
  EXPECT_EQ(restored.columnSources(), (Indexes{0, 1, 1, 1}));
  EXPECT_TRUE(hasCode(run.notes(), "cells-filled"));
  EXPECT_TRUE(hasCode(run.notes(), "columns-encoded"));
}

TEST(Preprocessor, FillsByTheMedianEvenWhereTheAlgorithmTakesGaps) {
  const Dataset data = datasetOf({numeric({1, 100, kMissing, 4, 2})});
  goldpan::Run run;
  const Preprocessor fitted(data, {.takesMissing = true}, Scale::kNone, run, Imputation::kMedian);
  EXPECT_EQ(Preprocessor(fitted.save()).applyToRow(Numbers{kMissing}), Numbers{3});
  EXPECT_TRUE(hasCode(run.notes(), "cells-filled-by-median"));
}

TEST(Bins, CutByWidthOrByFrequency) {
  const Column prices = numeric({21, 4, 8, 15, kMissing, 21, 24, 25, 28, 34});
  const Numbers weights(10, 1);
  EXPECT_EQ(equalWidthEdges(prices, weights, 3), (Numbers{14, 24}));
  EXPECT_EQ(equalFrequencyEdges(prices, weights, 3), (Numbers{18, 24.5}));
  EXPECT_EQ(equalFrequencyEdges(numeric({1, 1, 1, 1, 2, 2}), Numbers(6, 1), 6), (Numbers{1, 1.5}));
}

TEST(Preprocessor, WeighsRows) {
  Dataset data = datasetOf({numeric({0, 4, 100})});
  data.weights = {3, 1, 0};
  goldpan::Run run;
  const Preprocessor fitted(data, {}, Scale::kMinMax, run);
  EXPECT_EQ(fitted.applyToRow(Numbers{kMissing}), Numbers{0.25});
}

TEST(Preprocessor, KeepsDigitsUnderALargeOffset) {
  goldpan::Run run;
  const Preprocessor fitted(datasetOf({numeric({1e15 + 1, 1e15 + 3})}), {}, Scale::kStandard, run);
  EXPECT_EQ(fitted.applyToRow(Numbers{1e15 + 3}), Numbers{1});
}

Params resolve(std::string_view id, Value::Record given, Task task = Task::kClassify) {
  return {findAlgorithm(id, task), task, paramsOf(std::move(given)), findAlgorithm};
}

TEST(Params, ReachTheBaseLearner) {
  const Value all = resolve("bagging", {{"estimator", "knn"}, {"estimator.nNeighbors", 3}}).save();
  EXPECT_EQ(all["estimator.nNeighbors"].integer(), 3);
  EXPECT_EQ(all["estimator.weights"].text(), "uniform");
}

TEST(Params, AreCheckedAgainstTheChosenLearner) {
  EXPECT_EQ(errorOf([] { resolve("bagging", {{"estimator.nNeighbors", 3}}); }),
            "unknown-parameter");
  EXPECT_EQ(errorOf([] { resolve("bagging", {{"estimator.maxDepth", 0}}); }), "bad-parameter");
  EXPECT_EQ(errorOf([] { resolve("bagging", {{"estimator", "agnes"}}); }), "unknown-algorithm");
}

TEST(Params, TakeDefaultsFromTheTaskAndFromEarlierChoices) {
  EXPECT_EQ(resolve("adaboost", {}).save()["estimator.maxDepth"].integer(), 1);
  EXPECT_EQ(resolve("adaboost", {}, Task::kRegress).save()["estimator.maxDepth"].integer(), 3);
  EXPECT_TRUE(
      resolve("adaboost", {{"estimator.maxDepth", Value()}}).save()["estimator.maxDepth"].isNull());
  EXPECT_EQ(resolve("c45", {{"preset", "weka"}}).save()["pruning"].text(), "error-based");
  EXPECT_EQ(errorOf([] { resolve("cart", {{"criterion", "gini"}}, Task::kRegress); }),
            "bad-parameter");
}

TEST(Median, IsExactEvenWhereItsSampleMisleads) {
  Random random(3);
  for (const int count : {4096, 4097, 5121}) {
    for (const int levelCount : {2, 1000000}) {
      for (const double sampledShift : {0.0, 1e7}) {
        Column column;
        for (int row = 0; row < count; ++row) {
          const double shift = row % (count / 512) == 0 ? sampledShift : 0;
          column.values.push_back(row % 7 == 3 ? kMissing : random.below(levelCount) + shift);
        }
        Numbers sorted = column.values;
        std::erase_if(sorted, isMissing);
        std::ranges::sort(sorted);
        EXPECT_EQ(median(column),
                  (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2);
      }
    }
  }
}

}  // namespace
}  // namespace goldpan
