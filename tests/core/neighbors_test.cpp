#include <gtest/gtest.h>

#include <algorithm>

#include "core/neighbors/distance.h"
#include "core/neighbors/nearest.h"
#include "tests/core/support/tables.h"

namespace goldpan {
namespace {

TEST(KdTree, FindsWhatBruteForceFinds) {
  Random random(4);
  for (int round = 0; round < 60; ++round) {
    const RandomTable shape{.rows = 1 + random.below(400),
                            .numericColumns = 1 + random.below(12),
                            .grid = round % 2 * 4};
    const Matrix points = randomDataset(shape, random).features.toMatrix();
    const Matrix queries = randomDataset(shape, random).features.toMatrix();
    const int count = 1 + random.below(shape.rows);
    Indexes expected = firstIndexes(shape.rows);
    std::ranges::stable_sort(expected, {},
                             [&](int row) { return squaredDistance(points[row], queries[0]); });
    expected.resize(count);
    EXPECT_EQ(NearestSearch(count).find(KdTree(points), queries[0]), expected);
  }
}

TEST(KdTree, FindsTheTextbooksNearestOtherPoints) {
  const Matrix points({-1, -1, -2, -1, -3, -2, 1, 1, 2, 1, 3, 2}, 2);
  Indexes nearest;
  for (int row = 0; row < 6; ++row) {
    nearest.push_back(NearestSearch(2).find(KdTree(points), points[row]).back());
  }
  EXPECT_EQ(nearest, (Indexes{1, 0, 1, 4, 3, 4}));
}

Numbers probabilitiesAt(double x, const Dataset& data, Value::Record params) {
  Run run;
  const FittedModel model(fitModel({"knn", paramsOf(std::move(params))}, data, run));
  return model.predict({{numeric({x})}}, {}, run)["probabilities"].numbers();
}

TEST(Knn, WeighsVotesByDistance) {
  const Dataset data = datasetOf({numeric({2, 2, 5})}, {0, 1, 1});
  const Value::Record params{{"nNeighbors", 3}, {"weights", "distance"}};
  // From 3, the votes are 1, 1 and 1/2. From 2, the two exact matches share the whole vote.
  EXPECT_EQ(probabilitiesAt(3, data, params), (Numbers{0.4, 0.6}));
  EXPECT_EQ(probabilitiesAt(2, data, params), (Numbers{0.5, 0.5}));
}

TEST(Knn, GivesATieOnPaperToTheFirstRow) {
  const Value::Record one{{"nNeighbors", 1}};
  EXPECT_EQ(probabilitiesAt(0.2, datasetOf({numeric({0.1, 0.3})}, {0, 1}), one), (Numbers{1, 0}));
  EXPECT_EQ(probabilitiesAt(0.2, datasetOf({numeric({0.3, 0.1})}, {0, 1}), one), (Numbers{1, 0}));
}

}  // namespace
}  // namespace goldpan
