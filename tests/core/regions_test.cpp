#include <gtest/gtest.h>

#include "tests/core/support/tables.h"

namespace goldpan {
namespace {

GridAxis sweep(int column, int pixels, double from, double step) {
  GridAxis axis{.column = column, .values = Numbers(pixels)};
  for (int pixel = 0; pixel < pixels; ++pixel) axis.values[pixel] = from + pixel * step;
  return axis;
}

void expectFastPaintToEqualPlain(const Classifier& model, const Grid& grid, bool withConfidence) {
  Picture fast(grid.whole().width(), grid.whole().height(), withConfidence);
  Picture plain = fast;
  model.paint(grid, fast);
  model.Classifier::paint(grid, plain);
  ASSERT_EQ(fast.labels, plain.labels);
  for (int pixel = 0; pixel < sizeOf(plain.confidence); ++pixel) {
    ASSERT_NEAR(fast.confidence[pixel], plain.confidence[pixel], 1e-6);
  }
}

// Steps of a quarter put pixels exactly on rows and on ties, where a shortcut would slip.
void checkRandomPictures(const std::string& id, const std::function<Value(Random&)>& drawParams) {
  Random random(5);
  for (int round = 0; round < 80; ++round) {
    SCOPED_TRACE(round);
    const RandomTable shape{.rows = 1 + random.below(150),
                            .numericColumns = 2 + random.below(3),
                            .grid = random.below(2) * 5,
                            .isWeighted = random.below(3) == 0};
    const Value model = classify({id, drawParams(random)}, randomDataset(shape, random)).model;
    const double step = std::array{0.25, 0.03, 40.0}[random.below(3)];
    Grid grid{.base = Numbers(shape.numericColumns, 1),
              .x = sweep(1, 1 + random.below(40), -1, step)};
    if (round % 8 != 0) grid.y = sweep(0, 1 + random.below(40), 4, -step);
    const auto classifier = findAlgorithm(id, Task::kClassify).classify.load(model["structure"]);
    expectFastPaintToEqualPlain(*classifier, grid, round % 2 == 0);
  }
}

TEST(Regions, OfNeighborsEqualASearchAtEveryPixel) {
  checkRandomPictures("knn", [](Random& random) {
    return paramsOf({{"nNeighbors", 1 + random.below(30)},
                     {"weights", random.below(2) == 0 ? "uniform" : "distance"}});
  });
}

TEST(Regions, OfATreeEqualAWalkAtEveryPixel) {
  checkRandomPictures("cart",
                      [](Random& random) { return paramsOf({{"maxDepth", 1 + random.below(9)}}); });
}

}  // namespace
}  // namespace goldpan
