#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "core/model/parameter.h"

namespace goldpan {

struct Algorithm;
class Preprocessor;

// An algorithm's parameter values: checked, and complete with defaults.
class Params {
 public:
  using FindAlgorithm = std::function<const Algorithm&(std::string_view id)>;

  // `given` is a flat record, such as {estimator: "cart", "estimator.maxDepth": 1}.
  Params(const Algorithm& algorithm, const Value& given, const FindAlgorithm& find);

  const Algorithm& algorithm() const { return *algorithm_; }

  int integer(const Parameter& parameter) const { return values_[parameter.name].integer(); }
  double real(const Parameter& parameter) const { return values_[parameter.name].number(); }
  std::optional<double> ifSet(const Parameter& parameter) const;
  // The choice's place in the declared list, as an enum that lists them in the same order.
  template <class Enum>
  Enum choice(const Parameter& parameter) const {
    return static_cast<Enum>(choiceIndex(parameter));
  }
  // The points given in place of a choice, row by row in the prepared table's space; else null.
  const Numbers* points(const Parameter& parameter) const;
  const Params& learner(const Parameter& parameter) const;

  // Takes points from the user's units into the prepared table's.
  void preparePoints(const Preprocessor& preprocessor);

  // Every value, in the flat form that the constructor takes.
  Value save() const;

 private:
  Params(const Algorithm& algorithm, const Value& given, const FindAlgorithm& find,
         std::string prefix);
  int choiceIndex(const Parameter& parameter) const;

  const Algorithm* algorithm_;
  std::string prefix_;
  Value values_ = Value::record();
  Value preparedPoints_ = Value::record();
  std::vector<Params> learners_;
};

}  // namespace goldpan
