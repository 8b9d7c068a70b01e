#pragma once

#include <cstdint>
#include <limits>
#include <string>

#include "core/base/value.h"

namespace goldpan {

enum class ParameterKind : std::uint8_t {
  kInteger,
  kReal,
  kChoice,
  // An algorithm's id. That algorithm's own parameters follow as "name.parameter".
  kLearner,
};

struct Range {
  double least = 0;
  double most = std::numeric_limits<std::int32_t>::max();
};

// Holds while another parameter has one of these values.
struct Condition {
  std::string parameter;
  Value::List values;
};

// The one declaration of a parameter. Validation, TypeScript types, the page's controls, links,
// the reference docs and the contract tests all follow from it.
struct Parameter {
  std::string name;
  ParameterKind kind = ParameterKind::kInteger;
  // A null default makes null, meaning "no limit", a legal value.
  Value byDefault;
  Range legal;
  Range slider;
  Strings choices;
  // A choice that also takes a list of points, with one number for each feature.
  bool takesPoints = false;
  // The page hides the control while this fails.
  Condition appliesWhen;
  // The page folds the control away.
  bool isAdvanced = false;

  // Throws an error that says what is allowed. `path` is the name as the user wrote it.
  void check(const Value& value, const std::string& path) const;
  Value describe() const;
};

}  // namespace goldpan
