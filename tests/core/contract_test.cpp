// What must hold for every algorithm in the catalog, here under the sanitizers. The library's
// contract suite adds what needs the whole product.

#include <gtest/gtest.h>

#include <algorithm>

#include "tests/core/support/tables.h"

namespace goldpan {
namespace {

struct Entry {
  const Algorithm* algorithm;
  Task task;

  friend std::ostream& operator<<(std::ostream& out, const Entry& entry) {
    return out << entry.algorithm->id << " to " << nameOf(entry.task);
  }
};

std::vector<Entry> entries() {
  std::vector<Entry> all;
  for (const Algorithm& algorithm : algorithms()) {
    for (const Task task : kTasks) {
      if (algorithm.performs(task)) all.push_back({&algorithm, task});
    }
  }
  return all;
}

bool isFinite(const Value& value) {
  const auto finite = [](double number) { return std::isfinite(number); };
  if (value.is<double>()) return finite(value.number());
  if (value.is<Numbers>()) return std::ranges::all_of(value.numbers(), finite);
  if (value.is<Value::List>()) return std::ranges::all_of(value.list(), isFinite);
  return !value.is<Value::Record>() ||
         std::ranges::all_of(value.fields(), isFinite, &Value::Field::value);
}

std::vector<Dataset> awkwardTables() {
  Random random(3);
  return {datasetOf({numeric({1})}, {0}),
          datasetOf({numeric({1, 2, 3})}, {0, 0, 0}),
          datasetOf({numeric({5, 5, 5, 5}), nominal({1, 1, 1, 1}, 2)}, {0, 1, 0, 1}),
          datasetOf({numeric({kMissing, kMissing, kMissing}), numeric({1, 2, 3})}, {0, 1, 1}),
          datasetOf({numeric({-1e100, 1e100, 1e-100, 0})}, {0, 1, 0, 1}),
          randomDataset({.rows = 3, .numericColumns = 30}, random),
          randomDataset({.numericColumns = 0, .nominalColumns = 2, .levels = 15}, random),
          randomDataset({.nominalColumns = 1, .grid = 3, .missingShare = 0.3, .isWeighted = true},
                        random)};
}

class Contract : public testing::TestWithParam<Entry> {
 protected:
  // The defaults, and each choice or flag of each parameter in turn. Ensembles stay small.
  static std::vector<Recipe> recipes() {
    const Algorithm& algorithm = *GetParam().algorithm;
    Value usual = Value::record();
    if (std::ranges::count(algorithm.parameters, "nEstimators", &Parameter::name) > 0)
      usual.set("nEstimators", 4);
    std::vector<Recipe> all{
        {.algorithm = algorithm.id, .params = usual, .scale = Scale::kStandard}};
    for (const Parameter* parameter : algorithm.parameters) {
      if (!parameter->isFor(GetParam().task)) continue;
      for (const Value& value : otherValuesOf(*parameter)) {
        all.push_back(
            {.algorithm = algorithm.id, .params = Value(usual).with(parameter->name, value)});
      }
    }
    return all;
  }

  static Value::List otherValuesOf(const Parameter& parameter) {
    if (parameter.kind == ParameterKind::kFlag) return {!parameter.byDefault.flag()};
    // These tables are no distance matrices; the tests of distances have some.
    Strings choices = parameter.choices;
    std::erase(choices, "precomputed");
    if (parameter.kind != ParameterKind::kLearner) return Value(choices).list();
    if (GetParam().task == Task::kRegress) return {"bagging"};
    return {"knn", "c45", "ripper", "one-vs-one"};
  }

  static Outcome run(const Recipe& recipe, const Dataset& data, const Run::Options& options) {
    if (GetParam().task == Task::kCluster) return cluster(recipe, data, options);
    Random random(1);
    return learn(recipe, GetParam().task == Task::kRegress ? withTargets(data, 1, random) : data,
                 options);
  }

  static bool isDeclared(const Value& step) {
    return std::ranges::count(GetParam().algorithm->steps, step["code"].text(), &EventType::code) >
           0;
  }
};

TEST_P(Contract, GivesFiniteResultsOnAwkwardTablesWhetherOrNotItIsTraced) {
  for (const Recipe& recipe : recipes()) {
    for (const Dataset& data : awkwardTables()) {
      const Outcome plain = run(recipe, data, {.seed = 5});
      const Outcome traced = run(recipe, data, {.seed = 5, .trace = true});
      const Value& labels = plain.result["labels"];
      EXPECT_EQ(
          labels.isNull() ? sizeOf(plain.result["values"].numbers()) : sizeOf(labels.indexes()),
          data.rowCount());
      EXPECT_TRUE(isFinite(plain.result));
      EXPECT_TRUE(plain.result == traced.result && plain.notes == traced.notes);
      EXPECT_TRUE(plain.steps.empty());
      EXPECT_TRUE(!traced.steps.empty() && isFinite(traced.steps));
      EXPECT_TRUE(std::ranges::all_of(traced.steps, isDeclared));
    }
  }
}

TEST_P(Contract, RefusesATableWithNoRows) {
  EXPECT_EQ(errorOf([] { run(recipes().front(), datasetOf({numeric({})}), {}); }), "no-rows");
}

INSTANTIATE_TEST_SUITE_P(Catalog, Contract, testing::ValuesIn(entries()));

}  // namespace
}  // namespace goldpan
