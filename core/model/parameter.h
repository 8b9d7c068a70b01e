#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>

#include "core/base/value.h"
#include "core/model/task.h"

namespace goldpan {

enum class ParameterKind : std::uint8_t {
  kInteger,
  kReal,
  kChoice,
  kFlag,
  // One number, or a list of them.
  kNumbers,
  // Lists of row numbers, from 1, which fix what would otherwise be drawn at random.
  kRows,
  // An algorithm's id. That algorithm's own parameters follow as "name.parameter".
  kLearner,
};

struct Range {
  double least = 0;
  double most = std::numeric_limits<std::int32_t>::max();
};

// Holds while another parameter has one of these values.
struct WhileSetTo {
  std::string parameter;
  Value::List values;
};

// While a parameter has one of these values, a later one has another default.
struct ImpliedDefault {
  Value::List values;
  std::string parameter;
  Value byDefault;
};

// The one declaration of a parameter. Validation, TypeScript types, the page's controls, links,
// the reference docs and the contract tests all follow from it.
struct Parameter {
  std::string name;
  ParameterKind kind = ParameterKind::kInteger;
  Value byDefault;
  // Null means "no limit", "all" or "not given". It is always legal where it is the default.
  bool takesNull = false;
  Range legal;
  Range slider;
  // Its slider goes by factors.
  bool isLogarithmic = false;
  // Of a list of numbers.
  bool isWhole = false;
  // A number may have these too, as names of rules that give it, such as "sqrt".
  Strings choices;
  // A choice that also takes a list of points, with one number for each feature.
  bool takesPoints = false;
  std::vector<ImpliedDefault> implies;
  // A name may be declared once for each task.
  std::optional<Task> onlyFor;
  // The page hides the control while this fails.
  WhileSetTo appliesWhen;
  // The page folds the control away.
  bool isAdvanced = false;

  bool isFor(Task task) const { return onlyFor.value_or(task) == task; }
  // Throws an error that says what is allowed. `path` is the name as the user wrote it.
  void check(const Value& value, const std::string& path) const;
  Value describe() const;
};

// An amount in the data's own units, which by default comes from the data.
Parameter autoRealParameter(const char* name, double least = 0);

// A shared parameter, for an algorithm where it matters less.
inline Parameter asAdvanced(Parameter parameter) {
  parameter.isAdvanced = true;
  return parameter;
}

}  // namespace goldpan
