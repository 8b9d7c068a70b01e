#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "core/catalog/catalog.h"
#include "core/cluster/hierarchy/spanning_edges.h"
#include "core/neighbors/distance.h"
#include "tests/core/support/tables.h"

namespace goldpan {
namespace {

// The textbook's procedure, with every distance taken from its definition.
class Textbook {
 public:
  Textbook(const Dataset& data, std::string linkage)
      : points_(data.features.toMatrix()), weights_(data.weights), linkage_(std::move(linkage)) {
    for (const int row : data.rowIds) clusters_[row] = {row};
  }

  double between(int first, int second) const {
    const Indexes& a = clusters_.at(first);
    const Indexes& b = clusters_.at(second);
    const double weightA = sum(pick(weights_, a));
    const double weightB = sum(pick(weights_, b));
    const double centroids = std::sqrt(squaredDistance(centroidOf(a), centroidOf(b)));
    if (linkage_ == "centroid") return centroids;
    if (linkage_ == "ward")
      return std::sqrt(2 * weightA * weightB / (weightA + weightB)) * centroids;
    Numbers distances;
    double weighted = 0;
    for (const int i : a) {
      for (const int j : b) {
        distances.push_back(std::sqrt(squaredDistance(points_[i], points_[j])));
        weighted += weights_[i] * weights_[j] * distances.back();
      }
    }
    if (linkage_ == "average") return weighted / weightA / weightB;
    return linkage_ == "single" ? std::ranges::min(distances) : std::ranges::max(distances);
  }

  double least() const {
    double least = kInfinity;
    for (auto a = clusters_.begin(); a != clusters_.end(); ++a) {
      for (auto b = std::next(a); b != clusters_.end(); ++b) {
        least = std::min(least, between(a->first, b->first));
      }
    }
    return least;
  }

  int merge(int first, int second, int name) {
    clusters_[name] = clusters_.extract(first).mapped();
    append(clusters_[name], clusters_.extract(second).mapped());
    return sizeOf(clusters_[name]);
  }

 private:
  Numbers centroidOf(const Indexes& rows) const {
    Numbers centroid(points_.columnCount());
    const double total = sum(pick(weights_, rows));
    for (const int row : rows) {
      for (int i = 0; i < sizeOf(centroid); ++i) {
        centroid[i] += weights_[row] * points_[row][i] / total;
      }
    }
    return centroid;
  }

  Matrix points_;
  Numbers weights_;
  std::string linkage_;
  std::map<int, Indexes> clusters_;
};

void expectShownMatrixToBeRight(const Value& step, const Textbook& textbook) {
  const Indexes& clusters = step["clusters"].indexes();
  const int count = sizeOf(clusters);
  for (int cell = 0; cell < count * count; ++cell) {
    if (cell / count == cell % count) continue;
    EXPECT_NEAR(step["distances"].numbers()[cell],
                textbook.between(clusters[cell / count], clusters[cell % count]), 1e-7);
  }
}

class Linkages : public testing::TestWithParam<const char*> {
 protected:
  static Recipe recipe() { return {"agnes", paramsOf({{"linkage", GetParam()}})}; }
};

TEST_P(Linkages, MergeANearestPairAtEveryStep) {
  Random random(8);
  for (int round = 0; round < 12; ++round) {
    const RandomTable shape{.rows = 2 + random.below(70),
                            .numericColumns = round == 0 ? 12 : 1 + random.below(3),
                            .grid = round % 3 * 3,
                            .isWeighted = round % 2 == 1};
    const Dataset data = randomDataset(shape, random);
    const Outcome outcome = cluster(recipe(), data, {.trace = true});
    const Matrix merges(outcome.result["merges"].numbers(), 4);
    ASSERT_EQ(merges.rowCount(), shape.rows - 1);
    Textbook textbook(data, GetParam());
    for (int i = 0; i < merges.rowCount(); ++i) {
      const auto first = static_cast<int>(merges[i][0]);
      const auto second = static_cast<int>(merges[i][1]);
      ASSERT_NEAR(merges[i][2], textbook.between(first, second), 1e-9);
      ASSERT_NEAR(merges[i][2], textbook.least(), 1e-9);
      expectShownMatrixToBeRight(outcome.steps[i + 1]["details"], textbook);
      ASSERT_EQ(merges[i][3], textbook.merge(first, second, shape.rows + i));
    }
  }
}

TEST_P(Linkages, GiveATieOnPaperToTheFirstRows) {
  const Outcome outcome = cluster(recipe(), datasetOf({numeric({0.1, 0.2, 0.3})}), {.trace = true});
  EXPECT_EQ(outcome.result["labels"].indexes(), (Indexes{0, 0, 1}));
  EXPECT_TRUE(outcome.steps[1]["details"]["tied"].flag());
}

INSTANTIATE_TEST_SUITE_P(Agnes, Linkages,
                         testing::Values("single", "complete", "average", "centroid", "ward"));

TEST(Agnes, GetsOneSpanningTreeEitherWayThoughEdgesTie) {
  Random random(11);
  goldpan::Run run;
  const Params defaults(findAlgorithm("agnes", Task::kCluster), Task::kCluster, Value::record(),
                        findAlgorithm);
  for (int round = 0; round < 20; ++round) {
    const RandomTable shape{.rows = 1 + random.below(200), .numericColumns = 3, .grid = round % 6};
    const Distances distances(randomDataset(shape, random).features, defaults);
    std::vector<Edge> byBoruvka = connectByBoruvka(distances.points(), run);
    std::vector<Edge> byPrim = connectByPrim(distances, run);
    std::ranges::sort(byBoruvka);
    std::ranges::sort(byPrim);
    EXPECT_TRUE(byBoruvka == byPrim);
  }
}

TEST(Agnes, KeepsAnInversionAndStillCutsExactly) {
  const Dataset data = datasetOf({numeric({0, 2, 1}), numeric({0, 0, 1.8})});
  const Value result = cluster({"agnes", paramsOf({{"linkage", "centroid"}})}, data).result;
  EXPECT_DOUBLE_EQ(result["merges"].numbers()[2], 2);
  EXPECT_DOUBLE_EQ(result["merges"].numbers()[6], 1.8);
  EXPECT_EQ(result["labels"].indexes(), (Indexes{0, 0, 1}));
}

TEST(Agnes, CutsAChainThousandsOfLevelsDeep) {
  Numbers x;
  for (int row = 0; row < 5000; ++row) x.push_back(1.0 * row * row);
  const Value result =
      cluster({"agnes", paramsOf({{"linkage", "single"}})}, datasetOf({numeric(x)})).result;
  EXPECT_EQ(std::ranges::count(result["labels"].indexes(), 0), 4999);
}

TEST(Agnes, RefusesAMatrixBeyondTheLimit) {
  const Recipe recipe{"agnes", paramsOf({{"linkage", "average"}})};
  EXPECT_EQ(errorOf([&] { cluster(recipe, datasetOf({numeric(Numbers(20'001))})); }), "too-large");
}

}  // namespace
}  // namespace goldpan
