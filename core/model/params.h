#pragma once

#include <optional>
#include <string_view>

#include "core/data/preprocessor.h"
#include "core/model/parameter.h"

namespace goldpan {

struct Algorithm;
struct Learning;

// An algorithm's parameter values for one task: checked, and complete with defaults.
class Params {
 public:
  using FindAlgorithm = const Algorithm& (*)(std::string_view id, Task task);

  // `given` is a flat record, such as {estimator: "cart", "estimator.maxDepth": 1}.
  Params(const Algorithm& algorithm, Task task, const Value& given, FindAlgorithm find);

  const Algorithm& algorithm() const { return *algorithm_; }
  Task task() const { return task_; }
  const Learning& learning() const;
  Intake intake() const;

  // Null for a parameter that this algorithm or task has not got.
  const Value& operator[](const Parameter& parameter) const { return values_[parameter.name]; }
  int integer(const Parameter& parameter) const { return (*this)[parameter].integer(); }
  double real(const Parameter& parameter) const { return (*this)[parameter].number(); }
  bool flag(const Parameter& parameter) const { return (*this)[parameter].flag(); }
  // Nothing unless it is a number.
  std::optional<double> ifSet(const Parameter& parameter) const;
  // Empty if it is null or a name.
  Numbers numbers(const Parameter& parameter) const;
  // The same, but it refuses any but `count` numbers. One number stands for that many.
  Numbers numbers(const Parameter& parameter, int count) const;
  // The choice's place in the declared list, as an enum that lists them in the same order.
  template <class Enum>
  Enum choice(const Parameter& parameter) const {
    return static_cast<Enum>(choiceIndex(parameter));
  }
  // The points given in place of a choice, row by row in the prepared table's space; else null.
  const Numbers* points(const Parameter& parameter) const;
  // Each list as places in `data`, without the rows that take no part. Empty if none is given.
  std::vector<Indexes> rowLists(const Parameter& parameter, const Dataset& data) const;
  const Params& learner(const Parameter& parameter) const;

  // Refuses a row number that the user's table has not got.
  void checkRows(int rowCount) const;
  // Takes points from the user's units into the prepared table's.
  void preparePoints(const Preprocessor& preprocessor);

  // Every value, in the flat form that the constructor takes.
  Value save() const;

 private:
  struct Sources;

  Params(const Algorithm& algorithm, Task task, std::string prefix);
  void fill(Sources& sources);
  int choiceIndex(const Parameter& parameter) const;

  const Algorithm* algorithm_;
  Task task_;
  std::string prefix_;
  Value values_ = Value::record();
  Value preparedPoints_ = Value::record();
  std::vector<Params> learners_;
};

}  // namespace goldpan
