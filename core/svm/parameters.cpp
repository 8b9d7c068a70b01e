#include "core/svm/parameters.h"

#include "core/data/summary.h"
#include "core/model/iterating.h"

namespace goldpan {

const Parameter kClassCost = [] {
  Parameter cost = costParameter(1, Task::kClassify);
  cost.appliesWhen = {"margin", {"soft", Value()}};
  return cost;
}();
const Parameter kTargetCost = costParameter("auto", Task::kRegress);
const Parameter kEpsilon{.name = "epsilon",
                         .kind = ParameterKind::kReal,
                         .byDefault = "auto",
                         .legal = {0, kLargestNumber},
                         .slider = {0.01, 100},
                         .isLogarithmic = true,
                         .choices = {"auto"},
                         .onlyFor = Task::kRegress};
const Parameter kClassWeight{.name = "classWeight",
                             .kind = ParameterKind::kNumbers,
                             .legal = {1e-9, 1e9},
                             .choices = {"balanced"},
                             .onlyFor = Task::kClassify,
                             .isAdvanced = true};
const Parameter kSvmTol = tolParameter(1e-3);

Numbers rowCostsOf(const Dataset& data, const Params& params) {
  Numbers factors = params.numbers(kClassWeight, data.classCount);
  if (params[kClassWeight] == "balanced") factors = data.balancingFactors();
  Numbers costs = data.weights;
  for (int row = 0; row < data.rowCount() && !factors.empty(); ++row)
    costs[row] *= factors[data.labels[row]];
  return costs;
}

double spreadOf(const Dataset& data, int target) {
  const double deviation = data.isRegression() ? summarizeTarget(data, target).deviation : 0;
  return deviation > 0 ? deviation : 1;
}

double costOf(const Params& params, double spread) {
  return params.ifSet(kClassCost).value_or(spread);
}
double epsilonOf(const Params& params, double spread) {
  return params.ifSet(kEpsilon).value_or(spread / 10);
}

}  // namespace goldpan
