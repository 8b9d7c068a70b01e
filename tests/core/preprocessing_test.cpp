#include <gtest/gtest.h>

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

class NestedParams : public testing::Test {
 protected:
  Params resolve(Value::Record given) const {
    return {ensemble_, paramsOf(std::move(given)), [](std::string_view id) -> const Algorithm& {
              return findAlgorithm(id, Task::kClassify);
            }};
  }

  const Parameter estimator_{
      .name = "estimator", .kind = ParameterKind::kLearner, .byDefault = "cart"};
  const Algorithm ensemble_{.id = "ensemble", .parameters = {&estimator_}};
};

TEST_F(NestedParams, ReachTheBaseLearner) {
  const Params params = resolve({{"estimator", "knn"}, {"estimator.nNeighbors", 3}});
  const Params& base = params.learner(estimator_);
  EXPECT_EQ(base.algorithm().id, "knn");
  EXPECT_EQ(base.integer(*base.algorithm().parameters.front()), 3);
  EXPECT_EQ(params.save()["estimator.weights"].text(), "uniform");
}

TEST_F(NestedParams, AreCheckedAgainstTheChosenLearner) {
  EXPECT_EQ(errorOf([&] { resolve({{"estimator.nNeighbors", 3}}); }), "unknown-parameter");
  EXPECT_EQ(errorOf([&] { resolve({{"estimator.maxDepth", 0}}); }), "bad-parameter");
  EXPECT_EQ(errorOf([&] { resolve({{"estimator", "agnes"}}); }), "unknown-algorithm");
}

}  // namespace
}  // namespace goldpan
