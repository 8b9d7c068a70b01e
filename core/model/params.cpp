#include "core/model/params.h"

#include <algorithm>

#include "core/model/algorithm.h"

namespace goldpan {
namespace {

const ErrorEvent<std::string, std::string, Strings> kUnknownParameter{
    "unknown-parameter", {"parameter", "algorithm", "known"}};
const ErrorEvent<std::string, int, int> kBadPoint{"bad-point",
                                                  {"parameter", "point", "featureCount"}};

const ErrorEvent<std::string, int, int> kBadRow{"bad-row", {"parameter", "row", "rowCount"}};
const ErrorEvent<std::string, int, int> kWrongLength{"wrong-length",
                                                     {"parameter", "length", "expected"}};

bool has(const Value& record, const std::string& name) {
  return std::ranges::count(record.fields(), name, &Value::Field::name) > 0;
}

bool fitsFeatures(const Numbers& point, const Preprocessor& preprocessor) {
  if (sizeOf(point) != preprocessor.featureCount()) return false;
  for (int feature = 0; feature < sizeOf(point); ++feature) {
    const int levelCount = preprocessor.levelCount(feature);
    const double value = point[feature];
    const bool isLevel = value >= 0 && value < levelCount && value == std::trunc(value);
    if (levelCount > 0 ? !isLevel : std::abs(value) > kLargestNumber) return false;
  }
  return true;
}

}  // namespace

struct Params::Sources {
  const Value& given;
  FindAlgorithm find;
  Value implied = Value::record();

  const Value& valueOf(const Parameter& parameter, const std::string& path) const {
    if (has(given, path)) return given[path];
    return has(implied, path) ? implied[path] : parameter.byDefault;
  }
};

Params::Params(const Algorithm& algorithm, Task task, const Value& given, FindAlgorithm find)
    : Params(algorithm, task, "") {
  Sources sources{.given = given, .find = find};
  fill(sources);
  const Value complete = save();
  Strings known;
  for (const Value::Field& field : complete.fields()) known.push_back(field.name);
  for (const Value::Field& field : given.fields()) {
    if (!has(complete, field.name)) throw Error(kUnknownParameter(field.name, algorithm.id, known));
  }
}

Params::Params(const Algorithm& algorithm, Task task, std::string prefix)
    : algorithm_(&algorithm), task_(task), prefix_(std::move(prefix)) {}

void Params::fill(Sources& sources) {
  for (const Parameter* parameter : algorithm_->parameters) {
    if (!parameter->isFor(task_)) continue;
    const std::string path = prefix_ + parameter->name;
    values_.set(parameter->name, sources.valueOf(*parameter, path));
    const Value& value = (*this)[*parameter];
    parameter->check(value, path);
    for (const ImpliedDefault& implied : parameter->implies) {
      if (std::ranges::count(implied.values, value) == 0) continue;
      sources.implied.set(prefix_ + implied.parameter, implied.byDefault);
    }
    if (parameter->kind == ParameterKind::kLearner) {
      learners_.push_back(Params(sources.find(value.text(), task_), task_, path + "."));
      learners_.back().fill(sources);
    }
  }
}

const Learning& Params::learning() const { return algorithm_->learning(task_); }

Intake Params::intake() const {
  return algorithm_->intakeUnder != nullptr ? algorithm_->intakeUnder(*this) : algorithm_->intake;
}

std::optional<double> Params::ifSet(const Parameter& parameter) const {
  if (!(*this)[parameter].is<double>()) return std::nullopt;
  return real(parameter);
}

Numbers Params::numbers(const Parameter& parameter) const {
  const Value& value = (*this)[parameter];
  if (value.is<double>()) return {value.number()};
  Numbers numbers;
  for (const Value& item : value.is<Value::List>() ? value.list() : Value::List())
    numbers.push_back(item.number());
  return numbers;
}

Numbers Params::numbers(const Parameter& parameter, int count) const {
  Numbers given = numbers(parameter);
  if (sizeOf(given) == 1) given.resize(count, given.front());
  if (given.empty() || sizeOf(given) == count) return given;
  throw Error(kWrongLength(prefix_ + parameter.name, sizeOf(given), count));
}

int Params::choiceIndex(const Parameter& parameter) const {
  const auto found = std::ranges::find(parameter.choices, (*this)[parameter].text());
  return static_cast<int>(found - parameter.choices.begin());
}

const Numbers* Params::points(const Parameter& parameter) const {
  const Value& points = preparedPoints_[parameter.name];
  return points.isNull() ? nullptr : &points.numbers();
}

std::vector<Indexes> Params::rowLists(const Parameter& parameter, const Dataset& data) const {
  std::vector<Indexes> lists;
  if ((*this)[parameter].isNull()) return lists;
  for (const Value& numbers : (*this)[parameter].list()) {
    Indexes& rows = lists.emplace_back();
    for (const Value& number : numbers.list()) {
      const auto found = std::ranges::lower_bound(data.rowIds, number.integer() - 1);
      const auto row = static_cast<int>(found - data.rowIds.begin());
      const bool isThere = found != data.rowIds.end() && *found == number.integer() - 1;
      if (isThere && data.weights[row] > 0) rows.push_back(row);
    }
  }
  return lists;
}

const Params& Params::learner(const Parameter& parameter) const {
  return *std::ranges::find(learners_, prefix_ + parameter.name + ".", &Params::prefix_);
}

void Params::checkRows(int rowCount) const {
  for (const Params& nested : learners_) nested.checkRows(rowCount);
  for (const Parameter* parameter : algorithm_->parameters) {
    if (parameter->kind != ParameterKind::kRows || (*this)[*parameter].isNull()) continue;
    for (const Value& numbers : (*this)[*parameter].list()) {
      const int last = std::ranges::max(numbers.list(), {}, &Value::integer).integer();
      if (last > rowCount) throw Error(kBadRow(prefix_ + parameter->name, last, rowCount));
    }
  }
}

void Params::preparePoints(const Preprocessor& preprocessor) {
  for (const Parameter* parameter : algorithm_->parameters) {
    const std::string& name = parameter->name;
    const Value& value = values_[name];
    if (!parameter->takesPoints || !value.is<Value::List>()) continue;
    Numbers prepared;
    for (int i = 0; i < sizeOf(value.list()); ++i) {
      Numbers point;
      for (const Value& coordinate : value.list()[i].list()) point.push_back(coordinate.number());
      if (!fitsFeatures(point, preprocessor)) {
        throw Error(kBadPoint(prefix_ + name, i, preprocessor.featureCount()));
      }
      append(prepared, preprocessor.applyToRow(point));
    }
    preparedPoints_.set(name, std::move(prepared));
  }
}

Value Params::save() const {
  Value flat = Value::record();
  for (const auto& [name, value] : values_.fields()) flat.set(prefix_ + name, value);
  for (const Params& nested : learners_) {
    const Value inner = nested.save();
    for (const auto& [path, value] : inner.fields()) flat.set(path, value);
  }
  return flat;
}

}  // namespace goldpan
