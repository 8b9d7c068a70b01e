#include "core/model/iterating.h"

namespace goldpan {

const NoteEvent<int> kStoppedEarly{"stopped-early", {"iterations"}};

Parameter maxIterParameter(int byDefault, bool isAdvanced) {
  return {.name = "maxIter",
          .byDefault = byDefault,
          .legal = {.least = 1},
          .slider = {1, 1000},
          .isAdvanced = isAdvanced};
}

Parameter tolParameter(double byDefault) {
  return {.name = "tol",
          .kind = ParameterKind::kReal,
          .byDefault = byDefault,
          .slider = {1e-8, 0.1},
          .isLogarithmic = true,
          .isAdvanced = true};
}

Parameter costParameter(const Value& byDefault, std::optional<Task> onlyFor) {
  return {.name = "C",
          .kind = ParameterKind::kReal,
          .byDefault = byDefault,
          .legal = {1e-12, 1e12},
          .slider = {0.01, 1000},
          .isLogarithmic = true,
          .choices = byDefault.is<double>() ? Strings() : Strings{byDefault.text()},
          .onlyFor = onlyFor};
}

Parameter initialWeightsParameter() {
  return {.name = "initialWeights",
          .kind = ParameterKind::kNumbers,
          .legal = {-1e12, 1e12},
          .isAdvanced = true};
}

}  // namespace goldpan
