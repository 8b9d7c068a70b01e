#include <gtest/gtest.h>

#include "tests/core/support/tables.h"

namespace goldpan {
namespace {

GridAxis sweep(int column, int pixels, double from, double step) {
  GridAxis axis{.column = column, .values = Numbers(pixels)};
  for (int pixel = 0; pixel < pixels; ++pixel) axis.values[pixel] = from + pixel * step;
  return axis;
}

// It has only the plain ways of a Predictor, which ask about every pixel.
class PixelByPixel : public Predictor {
 public:
  explicit PixelByPixel(const Predictor& model) : model_(model) {}
  Matrix predict(const Matrix& rows, Run& run) const override { return model_.predict(rows, run); }

 private:
  const Predictor& model_;
};

void expectFastPaintToEqualPlain(const Predictor& model, const Grid& grid, Picture::Layers layers) {
  Picture fast(grid.whole().width(), grid.whole().height(), layers);
  Picture plain = fast;
  model.paint(grid, fast);
  PixelByPixel(model).paint(grid, plain);
  ASSERT_EQ(fast.labels, plain.labels);
  for (int pixel = 0; pixel < sizeOf(plain.confidence); ++pixel) {
    ASSERT_NEAR(fast.confidence[pixel], plain.confidence[pixel], 1e-6);
  }
  for (int i = 0; i < sizeOf(plain.values); ++i) ASSERT_NEAR(fast.values[i], plain.values[i], 1e-9);
}

// Steps of a quarter put pixels exactly on rows and on ties, where a shortcut would slip.
void checkRandomPictures(const std::string& id, const std::function<Value(Random&)>& drawParams,
                         int rounds = 80, int targetCount = 0) {
  Random random(5);
  for (int round = 0; round < rounds; ++round) {
    SCOPED_TRACE(round);
    const RandomTable shape{.rows = 1 + random.below(150),
                            .numericColumns = 2 + random.below(3),
                            .grid = random.below(2) * 5,
                            .isWeighted = random.below(3) == 0};
    const Recipe recipe{id, drawParams(random)};
    Dataset data = randomDataset(shape, random);
    if (targetCount > 0) data = withTargets(data, targetCount, random);
    const FittedModel model(learn(recipe, data).model);
    const double step = std::array{0.25, 0.03, 40.0}[random.below(3)];
    Grid grid{.base = Numbers(shape.numericColumns, 1),
              .x = sweep(1, 1 + random.below(40), -1, step)};
    if (round % 8 != 0) grid.y = sweep(0, 1 + random.below(40), 4, -step);
    expectFastPaintToEqualPlain(model.predictor(), grid, {round % 2 == 0, targetCount});
  }
}

TEST(Regions, OfNeighborsEqualASearchAtEveryPixel) {
  const auto weights = [](Random& random) { return random.below(2) == 0 ? "uniform" : "distance"; };
  const auto nearest = [&](Random& random) {
    return paramsOf({{"nNeighbors", 1 + random.below(30)}, {"weights", weights(random)}});
  };
  const auto within = [&](Random& random) {
    return paramsOf({{"radius", 0.25 * random.below(12)}, {"weights", weights(random)}});
  };
  checkRandomPictures("knn", nearest);
  checkRandomPictures("knn", nearest, 20, 2);
  checkRandomPictures("radius-neighbors", within, 30);
  checkRandomPictures("radius-neighbors", within, 20, 1);
}

TEST(Regions, OfLinearModelsEqualASumAtEveryPixel) {
  const auto usual = [](Random& /*random*/) { return paramsOf({}); };
  for (const char* id : {"naive-bayes", "logistic-regression", "linear-svm"})
    checkRandomPictures(id, usual, 12);
  for (const char* id : {"ridge", "linear-svm"}) checkRandomPictures(id, usual, 6, 2);
}

TEST(Regions, OfATreeEqualAWalkAtEveryPixel) {
  checkRandomPictures("cart",
                      [](Random& random) { return paramsOf({{"maxDepth", 1 + random.below(9)}}); });
}

TEST(Regions, OfRulesEqualTryingThemAtEveryPixel) {
  const auto drawParams = [](Random& random) {
    return paramsOf({{"ordering", random.below(2) == 0 ? "by-rule" : "voting"}});
  };
  checkRandomPictures("sequential-covering", drawParams, 24);
}

TEST(Regions, OfEnsemblesEqualAVoteAtEveryPixel) {
  const auto bagging = [](Random& random) {
    return paramsOf({{"nEstimators", 3},
                     {"estimator", std::array{"cart", "knn", "one-r"}[random.below(3)]},
                     {"voting", random.below(2) == 0 ? "hard" : "soft"},
                     {"maxFeatures", 1 + random.below(3)},
                     {"bootstrapFeatures", random.below(2) == 0}});
  };
  const auto few = [](Random& /*random*/) { return paramsOf({{"nEstimators", 5}}); };
  const auto slanting = [](Random& /*random*/) {
    return paramsOf({{"nEstimators", 3}, {"variant", "forest-rc"}});
  };
  checkRandomPictures("bagging", bagging, 40);
  checkRandomPictures("adaboost", few, 12);
  checkRandomPictures("adaboost", few, 12, 1);
  checkRandomPictures("random-forest", slanting, 16);
  checkRandomPictures("output-code", [](Random& /*random*/) { return paramsOf({}); }, 8);
  checkRandomPictures("extra-trees", few, 8, 2);
}

}  // namespace
}  // namespace goldpan
