#include <gtest/gtest.h>

#include "core/neighbors/distance.h"
#include "tests/core/support/tables.h"

namespace goldpan {
namespace {

// The paper's way: each cluster grows from the first core row that has none.
Indexes byDefinition(const Dataset& data, double eps, double minSamples) {
  const Matrix points = data.features.toMatrix();
  const auto neighborsIfCore = [&](int row) {
    const Indexes near = indexesWhere(points.rowCount(), [&](int other) {
      return squaredDistance(points[row], points[other]) <= eps * eps * (1 + 1e-12);
    });
    return sum(pick(data.weights, near)) >= minSamples ? near : Indexes();
  };
  Indexes labels(points.rowCount(), -1);
  for (int row = 0, cluster = 0; row < points.rowCount(); ++row) {
    Indexes pending = labels[row] < 0 ? neighborsIfCore(row) : Indexes();
    for (int next = 0; next < sizeOf(pending); ++next) {
      if (labels[pending[next]] >= 0) continue;
      labels[pending[next]] = cluster;
      append(pending, neighborsIfCore(pending[next]));
    }
    cluster += pending.empty() ? 0 : 1;
  }
  return labels;
}

TEST(Dbscan, GivesWhatTheDefinitionGivesByGridAndBySearch) {
  Random random(8);
  for (int round = 0; round < 90; ++round) {
    const Dataset data = randomDataset({.rows = 1 + random.below(250),
                                        .numericColumns = 1 + round % 3,
                                        .grid = round % 2 * 14,
                                        .isWeighted = round % 5 == 0},
                                       random);
    const double eps = round % 2 == 1 ? 1 + random.below(2) : random.uniform(0.02, 0.6);
    const int minSamples = 1 + random.below(7);
    const Outcome found =
        cluster({"dbscan", paramsOf({{"eps", eps}, {"minSamples", minSamples}})}, data);
    EXPECT_EQ(found.result["labels"].indexes(), byDefinition(data, eps, minSamples)) << round;
  }
}

TEST(Dbscan, StepsBringEachRowIntoTheClusterThatItEndsIn) {
  Random random(9);
  const Dataset data = randomDataset({.rows = 200}, random);
  const Outcome found = cluster({"dbscan", paramsOf({{"eps", 0.3}})}, data, {.trace = true});
  Indexes labels(data.rowCount(), -1);
  for (const Value& step : found.steps) {
    if (step["code"] != "dbscan.visit") continue;
    for (const int row : step["details"]["joined"].indexes())
      labels[row] = step["details"]["cluster"].integer();
  }
  EXPECT_EQ(labels, found.result["labels"].indexes());
}

}  // namespace
}  // namespace goldpan
