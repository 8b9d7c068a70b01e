#include <gtest/gtest.h>

#include <algorithm>

#include "core/rules/class_rules.h"
#include "core/rules/rule_logic.h"
#include "core/rules/rule_pruning.h"
#include "tests/core/support/trees.h"

namespace goldpan {
namespace {

using Relation = Condition::Relation;

Coverage coverageOf(Rule rule, const Dataset& data) {
  rule.coverage = {};
  const Matrix rows = data.features.toMatrix();
  for (int row = 0; row < data.rowCount(); ++row) {
    if (rule.covers(rows[row]))
      rule.coverage.add(data.labels[row] == rule.label, data.weights[row]);
  }
  return rule.coverage;
}

// Over every condition that there could be.
double bestFoilGain(const Rule& rule, const Dataset& data) {
  const Coverage before = coverageOf(rule, data);
  double best = 0;
  for (int feature = 0; feature < data.features.columnCount(); ++feature) {
    const Column& column = data.features.columns[feature];
    for (const double value : column.values) {
      for (const Relation relation : {Relation::kAtMost, Relation::kAbove}) {
        Rule longer = rule;
        longer.conditions.push_back(
            {feature, column.isNominal() ? Relation::kIs : relation, value});
        const Coverage after = coverageOf(longer, data);
        if (after.positives > 0)
          best = std::max(best, after.positives * std::log2(after.accuracy() / before.accuracy()));
      }
    }
  }
  return best;
}

TEST(SequentialCovering, AddsTheConditionOfTheGreatestFoilGain) {
  Random random(13);
  for (int round = 0; round < 12; ++round) {
    const Dataset data = randomDataset(
        {.nominalColumns = 1, .grid = round % 2 * 5, .isWeighted = round > 5}, random);
    const Value::List steps = learn({"sequential-covering"}, data, {.trace = true}).steps;
    ASSERT_EQ(steps[1]["code"].text(), "rules.grow");
    for (int i = 1; steps[i]["code"] == "rules.grow"; ++i) {
      const Value& details = steps[i]["details"];
      EXPECT_NEAR(details["scores"].numbers()[0], bestFoilGain(Rule::from(details["rule"]), data),
                  1e-9);
    }
  }
}

TEST(SequentialCovering, FitsConsistentRowsInEveryOrdering) {
  Random random(14);
  const Dataset data = randomDataset({.nominalColumns = 1}, random);
  for (const char* ordering : {"by-class", "by-rule", "voting"}) {
    for (const char* measure : {"foil", "accuracy"}) {
      const Recipe recipe{"sequential-covering",
                          paramsOf({{"ordering", ordering}, {"measure", measure}})};
      EXPECT_EQ(learn(recipe, data).result["labels"].indexes(), data.labels);
    }
  }
}

TEST(RuleSets, CountEachRuleOnAllTheTrainingRows) {
  Random random(15);
  const Dataset data = randomDataset(
      {.rows = 150, .nominalColumns = 1, .missingShare = 0.1, .isWeighted = true}, random);
  for (const char* id : {"one-r", "sequential-covering", "ripper", "c45-rules"}) {
    const Value set = structureOf(id, data);
    EXPECT_FALSE(set["rules"].list().empty());
    EXPECT_EQ(sum(set["claimed"].numbers()), sum(data.weights));
    for (const Rule& rule : Rules::from(set["rules"])) {
      EXPECT_EQ(rule.coverage.positives, coverageOf(rule, data).positives);
      EXPECT_EQ(rule.coverage.negatives, coverageOf(rule, data).negatives);
    }
  }
}

TEST(Ripper, LeavesARuleOpenEnded) {
  Numbers x;
  Indexes labels;
  for (const int value : {1, 2, 3, 7, 8, 9}) {
    x.insert(x.end(), value < 5 ? 20 : 10, value);
    labels.resize(x.size(), value < 5 ? 0 : 1);
  }
  goldpan::Run run;
  const FittedModel model(learn({"ripper"}, datasetOf({numeric(x)}, labels)).model);
  EXPECT_EQ(model.predict({{numeric({-4, 7.5, 12})}}, {}, run)["labels"].indexes(),
            (Indexes{0, 1, 1}));
}

TEST(Ripper, PrunesToTheBestBeginningOfARule) {
  const Dataset data = datasetOf({numeric({1, 2, 3, 4, 5, 6})}, {0, 1, 1, 0, 1, 0});
  const Rule rule{{{0, Relation::kAtMost, 5}, {0, Relation::kAtMost, 3}, {0, Relation::kAtMost, 1}},
                  1};
  goldpan::Run run;
  // p - n is 3 - 2, 2 - 1 and 0 - 1; as shares, 1/5, 1/3 and -1.
  EXPECT_EQ(
      sizeOf(pruneRule(rule, data, firstIndexes(6), PruningAim::kOwnAccuracy, run).conditions), 2);
  EXPECT_EQ(sizeOf(pruneRule(rule, data, firstIndexes(6), PruningAim::kWholeSet, run).conditions),
            1);
}

TEST(DescriptionLength, IsTheRulesBitsAndTheExceptions) {
  const Dataset data = datasetOf({nominal({0, 0, 0, 1, 1, 2, 3, 3}, 4)}, {1, 1, 0, 0, 0, 0, 0, 0});
  ClassRules rules(data, firstIndexes(8), 1);
  // Two missed of 8, where (1 - 2/8) x 2 = 1.5 were expected.
  EXPECT_NEAR(rules.bits(), std::log2(9) - 2 * std::log2(1.5 / 8) - 6 * std::log2(6.5 / 8), 1e-12);
  rules.insert(0, rules.entryFor({{{0, Relation::kIs, 0}}, 1}));
  // One condition of 4, halved; one wrong of the 3 covered; none of the other 5, where 0.75 were
  // expected.
  const double ofRule = (2 - 3 * std::log2(0.75)) / 2;
  const double ofCovered = std::log2(3) + 2 * std::log2(1.5);
  EXPECT_NEAR(rules.bits(), ofRule + std::log2(9) + ofCovered - 5 * std::log2(1 - 0.75 / 5), 1e-12);
}

// Witten and Frank's temperatures, with buckets of 3: one cut, at 77.5, and 5 errors.
TEST(OneR, CutsNumbersAsHolteDoes) {
  const Dataset data =
      datasetOf({numeric({64, 65, 68, 69, 70, 71, 72, 72, 75, 75, 80, 81, 83, 85})},
                {1, 0, 1, 1, 1, 0, 0, 1, 1, 1, 0, 1, 1, 0});
  const Rules rules = Rules::from(structureOf("one-r", data)["rules"]);
  ASSERT_EQ(sizeOf(rules), 2);
  EXPECT_EQ(rules[0].conditions[0].value, 77.5);
  EXPECT_EQ(rules[0].coverage.negatives + rules[1].coverage.negatives, 5);
}

TEST(C45Rules, DropTheConditionsThatATreeMustRepeat) {
  // (a and b) or (c and d), four times over.
  std::vector<Column> columns(4, nominal({}, 2));
  Indexes labels;
  for (unsigned row = 0; row < 64; ++row) {
    for (unsigned bit = 0; bit < 4; ++bit) columns[bit].values.push_back(row >> bit & 1U);
    labels.push_back(static_cast<int>((row & 3U) == 3 || (row & 12U) == 12));
  }
  const Outcome outcome = learn({"c45-rules"}, datasetOf(columns, labels));
  EXPECT_EQ(outcome.result["labels"].indexes(), labels);
  for (const Rule& rule : Rules::from(outcome.model["structure"]["rules"]))
    EXPECT_EQ(sizeOf(rule.conditions), 2);
}

Rules randomRules(Random& random) {
  Rules rules;
  rules.resize(1 + random.below(5));
  for (Rule& rule : rules) {
    for (int count = 1 + random.below(2); count > 0; --count) {
      const int feature = random.below(2);
      const auto relation =
          static_cast<Relation>(feature == 0 ? random.below(6) : 4 + random.below(2));
      rule.conditions.push_back({feature, relation, 1.0 * random.below(3)});
    }
  }
  return rules;
}

TEST(RuleLogic, AgreesWithTryingEveryKindOfRow) {
  Random random(16);
  const Table table{{numeric({0}), nominal({0}, 3)}};
  for (int round = 0; round < 600; ++round) {
    const Rules rules = randomRules(random);
    Indexes firings;
    for (int halves = -1; halves <= 5; ++halves) {
      for (const double level : {0, 1, 2}) {
        const Numbers row{halves / 2.0, level};
        firings.push_back(static_cast<int>(
            std::ranges::count_if(rules, [&](const Rule& rule) { return rule.covers(row); })));
      }
    }
    EXPECT_EQ(areMutuallyExclusive(rules, table), std::ranges::max(firings) <= 1);
    EXPECT_EQ(areExhaustive(rules, table), std::ranges::min(firings) >= 1);
  }
}

}  // namespace
}  // namespace goldpan
