#include <gtest/gtest.h>

#include "core/neighbors/distance.h"
#include "tests/core/support/tables.h"

namespace goldpan {
namespace {

void expectNearestCenters(const Matrix& points, const Matrix& centers, const Indexes& labels) {
  for (int row = 0; row < points.rowCount(); ++row) {
    const double own = squaredDistance(points[row], centers[labels[row]]);
    for (int center = 0; center < centers.rowCount(); ++center) {
      const double other = squaredDistance(points[row], centers[center]);
      ASSERT_TRUE(center < labels[row] ? own < other : own <= other + 1e-12);
    }
  }
}

void expectMeans(const Dataset& data, const Matrix& centers, const Indexes& labels) {
  for (int column = 0; column < centers.columnCount(); ++column) {
    Numbers pulls(centers.rowCount());
    for (int row = 0; row < data.rowCount(); ++row) {
      const double offset =
          data.features.columns[column].values[row] - centers[labels[row]][column];
      pulls[labels[row]] += data.weights[row] * offset;
    }
    for (const double pull : pulls) ASSERT_NEAR(pull, 0, 1e-9);
  }
}

TEST(KMeans, TakesOnlyTextbookSteps) {
  Random random(9);
  for (int round = 0; round < 30; ++round) {
    const RandomTable shape{.rows = 200, .grid = round % 2 * 9, .isWeighted = round % 3 == 0};
    const Dataset data = randomDataset(shape, random);
    const Value params = paramsOf({{"nClusters", 1 + random.below(20)},
                                   {"init", round < 15 ? "random" : "k-means++"},
                                   {"nInit", 2}});
    const Outcome outcome = cluster({"k-means", params}, data, {.trace = true});
    Indexes labels;
    for (const Value& step : outcome.steps) {
      const Value& details = step["details"];
      const Matrix centers(details["centers"].numbers(), 2);
      if (step["code"] == "k-means.assign") {
        labels = details["labels"].indexes();
        expectNearestCenters(data.features.toMatrix(), centers, labels);
      } else if (step["code"] == "k-means.reseed") {
        labels[details["row"].integer()] = details["cluster"].integer();
      } else if (step["code"] == "k-means.update") {
        expectMeans(data, centers, labels);
      }
    }
    EXPECT_EQ(labels, outcome.result["labels"].indexes());
    EXPECT_EQ(outcome.steps.back()["details"]["moved"].integer(), 0);
  }
}

TEST(KMeans, FindsFewerClustersOnFewerSpots) {
  const Outcome outcome = cluster({"k-means"}, datasetOf({numeric({0, 0, 0, 5, 5})}));
  EXPECT_EQ(outcome.result["clusterCount"].integer(), 2);
  EXPECT_EQ(outcome.result["squaredError"].number(), 0);
  EXPECT_TRUE(hasCode(outcome.notes, "fewer-clusters"));
}

TEST(KMeans, ReseedsAnEmptyCluster) {
  const Value::List start{Value::List{0.5}, Value::List{10.5}, Value::List{100}};
  const Outcome outcome = cluster({"k-means", paramsOf({{"init", start}})},
                                  datasetOf({numeric({0, 1, 10, 11})}), {.trace = true});
  EXPECT_EQ(outcome.result["squaredError"].number(), 0.5);
  EXPECT_EQ(outcome.result["centers"].numbers(), (Numbers{1, 10.5, 0}));
  EXPECT_EQ(outcome.result["labels"].indexes(), (Indexes{2, 0, 1, 1}));
  EXPECT_TRUE(hasCode(outcome.steps, "k-means.reseed"));
}

TEST(KMeans, SaysWhenItStoppedEarly) {
  const Value::List start{Value::List{0}, Value::List{1}};
  const Recipe recipe{"k-means", paramsOf({{"init", start}, {"maxIter", 1}})};
  EXPECT_TRUE(hasCode(cluster(recipe, datasetOf({numeric({0, 1, 2, 9})})).notes, "stopped-early"));
}

}  // namespace
}  // namespace goldpan
