// Prints, as JSON, a seeded table and every algorithm's native result on it. The library's contract
// suite compares WebAssembly's results with these.

#include <iomanip>
#include <iostream>

#include "tests/core/support/tables.h"

namespace goldpan {
namespace {

void print(const Value& value);
void print(std::monostate /*null*/) { std::cout << "null"; }
void print(const std::string& text) { std::cout << std::quoted(text); }
void print(bool flag) { std::cout << std::boolalpha << flag; }

void print(double number) {
  if (std::isnan(number)) return print(std::monostate());
  std::cout << std::setprecision(17) << number;
}

void print(int number) { std::cout << number; }

void print(const Value::Field& field) {
  std::cout << std::quoted(field.name) << ':';
  print(field.value);
}

template <class Item>
void print(const std::vector<Item>& items) {
  constexpr bool kIsRecord = std::is_same_v<Item, Value::Field>;
  std::cout << (kIsRecord ? '{' : '[');
  for (int i = 0; i < sizeOf(items); ++i) {
    if (i > 0) std::cout << ',';
    print(items[i]);
  }
  std::cout << (kIsRecord ? '}' : ']');
}

void print(const Value& value) {
  std::visit([](const auto& content) { print(content); }, value.content());
}

Value results() {
  constexpr int kSeed = 7;
  Random random(kSeed);
  const Dataset data = randomDataset(
      {.rows = 300, .numericColumns = 3, .nominalColumns = 1, .missingShare = 0.05}, random);
  Value::List columns;
  for (const Column& column : data.features.columns) {
    columns.push_back(
        Value::record().with("values", column.values).with("levelCount", column.levelCount));
  }
  Value classified = Value::record();
  const Dataset toRegress = withTargets(data, 1, random);
  Value regressed = Value::record();
  Value clustered = Value::record();
  for (const Algorithm& algorithm : algorithms()) {
    const Recipe recipe{.algorithm = algorithm.id, .scale = Scale::kStandard};
    if (algorithm.classify.fit != nullptr) {
      classified.set(algorithm.id, learn(recipe, data, {.seed = kSeed}).result);
    }
    if (algorithm.regress.fit != nullptr) {
      regressed.set(algorithm.id, learn(recipe, toRegress, {.seed = kSeed}).result);
    }
    if (algorithm.cluster != nullptr) {
      clustered.set(algorithm.id, cluster(recipe, data, {.seed = kSeed}).result);
    }
  }
  return Value::record()
      .with("seed", kSeed)
      .with("columns", columns)
      .with("labels", data.labels)
      .with("targets", toRegress.targets.cells())
      .with("classify", classified)
      .with("regress", regressed)
      .with("cluster", clustered);
}

}  // namespace
}  // namespace goldpan

int main() try { goldpan::print(goldpan::results()); } catch (const std::exception& exception) {
  std::cerr << exception.what() << "\n";
  return 1;
}
