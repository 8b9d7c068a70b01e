#include "core/model/params.h"

#include <algorithm>

#include "core/model/algorithm.h"

namespace goldpan {
namespace {

const ErrorEvent<std::string, std::string, Strings> kUnknownParameter{
    "unknown-parameter", {"parameter", "algorithm", "known"}};
const ErrorEvent<std::string, int, int> kBadPoint{"bad-point",
                                                  {"parameter", "point", "featureCount"}};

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

Params::Params(const Algorithm& algorithm, const Value& given, const FindAlgorithm& find)
    : Params(algorithm, given, find, "") {
  const Value complete = save();
  Strings known;
  for (const Value::Field& field : complete.fields()) known.push_back(field.name);
  for (const Value::Field& field : given.fields()) {
    if (std::ranges::count(known, field.name) == 0) {
      throw Error(kUnknownParameter(field.name, algorithm.id, known));
    }
  }
}

Params::Params(const Algorithm& algorithm, const Value& given, const FindAlgorithm& find,
               std::string prefix)
    : algorithm_(&algorithm), prefix_(std::move(prefix)) {
  for (const Parameter* parameter : algorithm.parameters) {
    const std::string path = prefix_ + parameter->name;
    const bool isGiven = std::ranges::count(given.fields(), path, &Value::Field::name) > 0;
    const Value& value = isGiven ? given[path] : parameter->byDefault;
    parameter->check(value, path);
    values_.set(parameter->name, value);
    if (parameter->kind == ParameterKind::kLearner) {
      learners_.push_back(Params(find(value.text()), given, find, path + "."));
    }
  }
}

std::optional<double> Params::ifSet(const Parameter& parameter) const {
  if (values_[parameter.name].isNull()) return std::nullopt;
  return real(parameter);
}

int Params::choiceIndex(const Parameter& parameter) const {
  const auto found = std::ranges::find(parameter.choices, values_[parameter.name].text());
  return static_cast<int>(found - parameter.choices.begin());
}

const Numbers* Params::points(const Parameter& parameter) const {
  const Value& points = preparedPoints_[parameter.name];
  return points.isNull() ? nullptr : &points.numbers();
}

const Params& Params::learner(const Parameter& parameter) const {
  return *std::ranges::find(learners_, prefix_ + parameter.name + ".", &Params::prefix_);
}

void Params::preparePoints(const Preprocessor& preprocessor) {
  for (const auto& [name, value] : values_.fields()) {
    if (!value.is<Value::List>()) continue;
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
