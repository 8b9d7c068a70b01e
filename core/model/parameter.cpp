#include "core/model/parameter.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/event.h"
#include "core/data/table.h"

namespace goldpan {
namespace {

const ErrorEvent<std::string, Value, Value> kBadParameter{"bad-parameter",
                                                          {"parameter", "value", "declaration"}};

bool isWithin(const Value& value, Range range) {
  return value.is<double>() && value.number() >= range.least && value.number() <= range.most;
}

bool isWholeWithin(const Value& value, Range range) {
  return isWithin(value, range) && std::trunc(value.number()) == value.number();
}

bool isCoordinate(const Value& value) {
  return value.is<double>() && std::isfinite(value.number());
}
bool isRowNumber(const Value& value) { return isWholeWithin(value, {.least = 1}); }

bool isListOfLists(const Value& value, bool (*isItem)(const Value&)) {
  const auto isFilledList = [](const Value& list) {
    return list.is<Value::List>() && !list.list().empty();
  };
  return isFilledList(value) && std::ranges::all_of(value.list(), [&](const Value& inner) {
           return isFilledList(inner) && std::ranges::all_of(inner.list(), isItem);
         });
}

bool isNullable(const Parameter& parameter) {
  return parameter.takesNull || parameter.byDefault.isNull();
}

bool allows(const Parameter& parameter, const Value& value) {
  if (value.isNull()) return isNullable(parameter);
  if (value.is<std::string>() && std::ranges::count(parameter.choices, value.text()) > 0) {
    return true;
  }
  switch (parameter.kind) {
    case ParameterKind::kInteger:
      return isWholeWithin(value, parameter.legal);
    case ParameterKind::kReal:
      return isWithin(value, parameter.legal);
    case ParameterKind::kChoice:
      return parameter.takesPoints && isListOfLists(value, isCoordinate);
    case ParameterKind::kFlag:
      return value.is<bool>();
    case ParameterKind::kNumbers:
      return std::ranges::all_of(
          value.is<Value::List>() ? value.list() : Value::List{value}, [&](const Value& item) {
            return (parameter.isWhole ? isWholeWithin : isWithin)(item, parameter.legal);
          });
    case ParameterKind::kRows:
      return isListOfLists(value, isRowNumber);
    case ParameterKind::kLearner:
      return value.is<std::string>();
  }
  return false;
}

Value describeRange(Range range) { return Value::List{range.least, range.most}; }

Value describeSetting(const std::string& parameter, const Value::List& values) {
  return Value::record().with("parameter", parameter).with("values", values);
}

}  // namespace

void Parameter::check(const Value& value, const std::string& path) const {
  if (!allows(*this, value)) throw Error(kBadParameter(path, value, describe()));
}

Value Parameter::describe() const {
  constexpr std::array kKindNames{"integer", "real", "choice", "flag",
                                  "numbers", "rows", "learner"};
  Value::List implied;
  for (const ImpliedDefault& each : implies) {
    implied.push_back(describeSetting(each.parameter, each.values).with("default", each.byDefault));
  }
  Value description = Value::record()
                          .with("name", name)
                          .with("kind", kKindNames[static_cast<int>(kind)])
                          .with("default", byDefault)
                          .with("nullable", isNullable(*this))
                          .with("choices", choices)
                          .with("implies", implied)
                          .with("advanced", isAdvanced);
  if (kind == ParameterKind::kInteger || kind == ParameterKind::kReal) {
    description.set("range", describeRange(legal));
    description.set("slider", describeRange(slider));
    description.set("logarithmic", isLogarithmic);
  }
  if (kind == ParameterKind::kNumbers) {
    description.set("itemRange", describeRange(legal));
    description.set("whole", isWhole);
  }
  if (kind == ParameterKind::kChoice) description.set("takesPoints", takesPoints);
  if (onlyFor) description.set("task", nameOf(*onlyFor));
  if (!appliesWhen.parameter.empty()) {
    description.set("appliesWhen", describeSetting(appliesWhen.parameter, appliesWhen.values));
  }
  return description;
}

Parameter autoRealParameter(const char* name, double least) {
  return {.name = name,
          .kind = ParameterKind::kReal,
          .byDefault = "auto",
          .legal = {least, kLargestNumber},
          .slider = {0.01, 100},
          .isLogarithmic = true,
          .choices = {"auto"}};
}

}  // namespace goldpan
