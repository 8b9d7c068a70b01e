#include "core/model/parameter.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/event.h"

namespace goldpan {
namespace {

const ErrorEvent<std::string, Value, Value> kBadParameter{"bad-parameter",
                                                          {"parameter", "value", "declaration"}};

bool isPoint(const Value& value) {
  return value.is<Value::List>() && std::ranges::all_of(value.list(), [](const Value& coordinate) {
           return coordinate.is<double>() && std::isfinite(coordinate.number());
         });
}

bool isPointList(const Value& value) {
  return value.is<Value::List>() && !value.list().empty() &&
         std::ranges::all_of(value.list(), isPoint);
}

bool isWithin(const Value& value, Range range) {
  return value.is<double>() && value.number() >= range.least && value.number() <= range.most;
}

bool allows(const Parameter& parameter, const Value& value) {
  if (value.isNull()) return parameter.byDefault.isNull();
  switch (parameter.kind) {
    case ParameterKind::kInteger:
      return isWithin(value, parameter.legal) && std::trunc(value.number()) == value.number();
    case ParameterKind::kReal:
      return isWithin(value, parameter.legal);
    case ParameterKind::kChoice:
      if (!value.is<std::string>()) return parameter.takesPoints && isPointList(value);
      return std::ranges::count(parameter.choices, value.text()) > 0;
    case ParameterKind::kLearner:
      return value.is<std::string>();
  }
  return false;
}

Value describeRange(Range range) { return Value::List{range.least, range.most}; }

}  // namespace

void Parameter::check(const Value& value, const std::string& path) const {
  if (!allows(*this, value)) throw Error(kBadParameter(path, value, describe()));
}

Value Parameter::describe() const {
  constexpr std::array kKindNames{"integer", "real", "choice", "learner"};
  Value description = Value::record()
                          .with("name", name)
                          .with("kind", kKindNames[static_cast<int>(kind)])
                          .with("default", byDefault)
                          .with("advanced", isAdvanced);
  if (kind == ParameterKind::kInteger || kind == ParameterKind::kReal) {
    description.set("range", describeRange(legal));
    description.set("slider", describeRange(slider));
  }
  if (kind == ParameterKind::kChoice) {
    description.set("choices", choices);
    description.set("takesPoints", takesPoints);
  }
  if (!appliesWhen.parameter.empty()) {
    description.set("appliesWhen", Value::record()
                                       .with("parameter", appliesWhen.parameter)
                                       .with("values", appliesWhen.values));
  }
  return description;
}

}  // namespace goldpan
