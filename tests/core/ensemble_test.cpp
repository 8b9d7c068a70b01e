#include <gtest/gtest.h>

#include <algorithm>

#include "tests/core/support/trees.h"

namespace goldpan {
namespace {

Value::List detailsOf(const Outcome& outcome, std::string_view code) {
  Value::List found;
  for (const Value& step : outcome.steps) {
    if (step["code"] == code) found.push_back(step["details"]);
  }
  return found;
}

Outcome traced(const std::string& id, const Dataset& data, Value::Record params = {}) {
  return learn({id, paramsOf(std::move(params))}, data, {.seed = 3, .trace = true});
}

TEST(Bagging, LeavesRowsThatWereInEveryBagOutOfItsScore) {
  // Row 1 is in both. The first member cuts at 2.5 and gets rows 2 and 3 right; the second has only
  // class 0, and gets row 4 wrong. Row 3 is then a tie, which the first class wins.
  const Dataset data = datasetOf({numeric({1, 2, 3, 4})}, {0, 0, 1, 1});
  const Value samples = Value::List{Value::List{1, 4}, Value::List{1, 2}};
  const Value score = structureOf("bagging", data, {{"samples", samples}})["outOfBag"];
  EXPECT_EQ(score["rowCount"].integer(), 3);
  EXPECT_NEAR(score["error"].number(), 2.0 / 3, 1e-12);
  EXPECT_TRUE(structureOf("bagging", data, {{"bootstrap", false}})["outOfBag"].isNull());
}

TEST(Bagging, DrawsWhatWasAskedFor) {
  Random random(17);
  const Dataset data = randomDataset({.rows = 1000, .numericColumns = 5}, random);
  const Value::Record pasting{
      {"bootstrap", false}, {"maxSamples", 0.25}, {"maxFeatures", 0.4}, {"nEstimators", 2}};
  for (const Value& member : detailsOf(traced("bagging", data, pasting), "bagging.member")) {
    EXPECT_EQ(member["distinctCount"].integer(), 250);
    EXPECT_EQ(sizeOf(member["features"].indexes()), 2);
  }
  // A bootstrap sample holds 1 - 1/e of the rows, give or take 10.
  for (const Value& member :
       detailsOf(traced("bagging", data, {{"nEstimators", 2}}), "bagging.member")) {
    EXPECT_EQ(member["drawnCount"].integer(), 1000);
    EXPECT_NEAR(member["distinctCount"].integer(), 632, 40);
  }
}

TEST(Bagging, GivesNeighborsARowAsOftenAsItWasDrawn) {
  const Dataset data = datasetOf({numeric({0, 1, 2})}, {0, 1, 1});
  const Value::Record params{{"samples", Value::List{Value::List{1, 1, 2, 3}}},
                             {"estimator", "knn"},
                             {"estimator.nNeighbors", 3},
                             {"voting", "soft"}};
  EXPECT_NEAR(traced("bagging", data, params).result["probabilities"].numbers()[0], 2.0 / 3, 1e-12);
}

TEST(Forest, OfWholeTreesOnEveryRowAndFeatureIsCart) {
  Random random(18);
  const Dataset data =
      withTargets(randomDataset({.rows = 300, .numericColumns = 4}, random), 1, random);
  const Numbers expected = traced("cart", data, {{"minSamplesLeaf", 9}}).result["values"].numbers();
  const Value::Record params{{"minSamplesLeaf", 9}, {"bootstrap", false}, {"nEstimators", 2}};
  EXPECT_EQ(traced("random-forest", data, params).result["values"].numbers(), expected);
}

// The class is the side of a diagonal in the first two of four features.
Dataset diagonalTable(int rowCount) {
  Random random(19);
  std::vector<Column> columns(4, numeric(Numbers(rowCount)));
  for (Column& column : columns)
    std::ranges::generate(column.values, [&] { return random.normal(); });
  Indexes labels(rowCount);
  for (int row = 0; row < rowCount; ++row)
    labels[row] = static_cast<int>(columns[0].values[row] > columns[1].values[row]);
  return datasetOf(columns, labels);
}

TEST(Forest, RanksTheFeaturesThatMatterFirstBothWays) {
  const Value::Record params{{"nEstimators", 20}, {"permutationImportance", true}};
  const Value forest = structureOf("random-forest", diagonalTable(300), params);
  for (const char* kind : {"importances", "permutationImportances"}) {
    const Numbers& amounts = forest[kind].numbers();
    EXPECT_GT(std::min(amounts[0], amounts[1]),
              3 * std::max(std::abs(amounts[2]), std::abs(amounts[3])));
  }
  EXPECT_NEAR(sum(forest["importances"].numbers()), 1, 1e-12);
}

TEST(Forest, CombinesSoManyFeaturesWithCoefficientsUpToOne) {
  const Value::Record params{{"nEstimators", 1}, {"variant", "forest-rc"}, {"nCombined", 3}};
  const TestList tests(structureOf("random-forest", diagonalTable(200), params)["members"]
                           .list()[0]["structure"]["tests"]);
  EXPECT_EQ(sizeOf(tests.items), 3 * (tests.size() / 2));
  EXPECT_TRUE(
      std::ranges::all_of(tests.coefficients, [](double each) { return std::abs(each) <= 1; }));
  EXPECT_LT(std::ranges::min(tests.coefficients), -0.5);
}

TEST(AdaBoost, StopsAndSaysWhyAtAPerfectOrAUselessStump) {
  const Outcome perfect = traced("adaboost", datasetOf({numeric({1, 2, 3, 4})}, {0, 0, 1, 1}));
  EXPECT_TRUE(hasCode(perfect.notes, "boosting-perfect"));
  EXPECT_EQ(perfect.result["labels"].indexes(), (Indexes{0, 0, 1, 1}));
  const Outcome useless =
      traced("adaboost", datasetOf({numeric({0, 0, 1, 1}), numeric({0, 1, 0, 1})}, {0, 1, 1, 0}));
  EXPECT_TRUE(hasCode(useless.notes, "boosting-at-chance"));
  for (const Outcome& outcome : {perfect, useless}) {
    const Value::List& members = outcome.model["structure"]["members"].list();
    ASSERT_EQ(sizeOf(members), 1);
    EXPECT_EQ(members[0]["weight"].number(), 1);
  }
}

// That is what its alpha is for: under the new weights, the last member is no better than chance.
TEST(AdaBoost, LeavesTheWrongRowsAllButOneClassesShareOfTheWeight) {
  Random random(20);
  for (const int classCount : {2, 3}) {
    for (const char* sampling : {"reweight", "resample"}) {
      const Dataset data = randomDataset({.classes = classCount}, random);
      const Value::List rounds = detailsOf(
          traced("adaboost", data, {{"nEstimators", 8}, {"sampling", sampling}}), "boosting.round");
      EXPECT_GT(sizeOf(rounds), 3);
      for (const Value& round : rounds) {
        const Numbers& losses = round["losses"].numbers();
        EXPECT_NEAR(std::inner_product(losses.begin(), losses.end(),
                                       round["nextWeights"].numbers().begin(), 0.0),
                    1 - 1.0 / classCount, 1e-12);
      }
    }
  }
}

TEST(AdaBoost, FollowsDruckerOnNumbers) {
  // The stump cuts off the last row, and misses 0, 0, 0 and 4 by 1, 1, 1 and 3.
  Dataset data = datasetOf({numeric({1, 2, 3, 4, 5})});
  data.targets = Matrix({0, 0, 0, 4, 100}, 1);
  const Value::Record params{
      {"nEstimators", 1}, {"sampling", "reweight"}, {"estimator.maxDepth", 1}};
  const Value round = detailsOf(traced("adaboost", data, params), "boosting.round").front();
  EXPECT_NEAR(round["error"].number(), 0.4, 1e-12);
  // Each weight is multiplied by beta to the power of 1 - loss.
  const double beta = 0.4 / 0.6;
  const double total = 3 * std::pow(beta, 2.0 / 3) + 1 + beta;
  EXPECT_NEAR(round["nextWeights"].numbers()[3], 1 / total, 1e-12);
  EXPECT_NEAR(round["nextWeights"].numbers()[4], beta / total, 1e-12);
}

TEST(AdaBoost, AnswersWithTheWeightedMedianOfNumbers) {
  Random random(21);
  const Dataset data = withTargets(randomDataset({}, random), 1, random);
  const Outcome outcome = traced("adaboost", data, {{"nEstimators", 9}});
  const Value::List& members = outcome.model["structure"]["members"].list();
  for (const Value& vote : detailsOf(outcome, "ensemble.vote")) {
    const double answer = vote["answer"].numbers()[0];
    Numbers belowAtAbove(3);
    for (int member = 0; member < sizeOf(members); ++member) {
      const double own = vote["votes"].numbers()[member];
      belowAtAbove[static_cast<int>(own >= answer) + static_cast<int>(own > answer)] +=
          members[member]["weight"].number();
    }
    EXPECT_LE(std::max(belowAtAbove[0], belowAtAbove[2]), sum(belowAtAbove) / 2);
  }
}

TEST(ClassCodes, HaveTheTextbooksMembersAndFitFourClasses) {
  const Dataset data = datasetOf({numeric({1, 2, 3, 4, 5, 6, 7, 8})}, {0, 0, 1, 1, 2, 2, 3, 3});
  for (const auto& [id, memberCount] :
       {std::pair("one-vs-rest", 4), {"one-vs-one", 6}, {"output-code", 7}}) {
    const Outcome outcome = traced(id, data);
    EXPECT_EQ(sizeOf(outcome.model["structure"]["members"].list()), memberCount);
    EXPECT_EQ(outcome.result["labels"].indexes(), data.labels);
  }
  // Tan, Steinbach and Kumar's words are 1111111, 0000111, 0011001 and 0101010.
  const Indexes bits{1, 0, 0, 0, 1, 0, 0, 1, 1, 0, 1, 0, 1, 0,
                     1, 1, 1, 1, 0, 0, 1, 1, 0, 1, 1, 1, 1, 0};
  EXPECT_EQ(structureOf("output-code", data)["code"].indexes(), bits);
}

TEST(ClassCodes, GiveManyClassesDifferentWordsHoweverShort) {
  const Indexes labels = firstIndexes(11);
  const Dataset data = datasetOf({numeric({labels.begin(), labels.end()})}, labels);
  for (const Value& size : {Value("auto"), Value(0)}) {
    EXPECT_EQ(traced("output-code", data, {{"codeSize", size}}).result["labels"].indexes(), labels);
  }
}

}  // namespace
}  // namespace goldpan
