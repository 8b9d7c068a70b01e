#include "core/cluster/kmeans/starts.h"

#include "core/cluster/clustering.h"
#include "core/cluster/kmeans/seeding.h"
#include "core/model/iterating.h"

namespace goldpan {
namespace {

WhileSetTo whileStartIsDrawn() {
  return {.parameter = "init", .values = {"random", "random-partition", "k-means++"}};
}

// For reading their values, whatever an algorithm's defaults are.
const Parameter kAnyStartCount = startCountParameter(1);
const Parameter kAnyTolerance = centerToleranceParameter(0);
const Parameter kAnyMaxIter = maxIterParameter(1);

}  // namespace

const Parameter kCenterCount{.name = "nClusters",
                             .byDefault = 3,
                             .legal = {1, 10'000},
                             .slider = {1, 12},
                             .appliesWhen = whileStartIsDrawn()};
const Parameter kInit{.name = "init",
                      .kind = ParameterKind::kChoice,
                      .byDefault = "k-means++",
                      .choices = {"k-means++", "random", "random-partition"},
                      .takesPoints = true};

Parameter startCountParameter(int byDefault) {
  return {.name = "nInit",
          .byDefault = byDefault,
          .legal = {1, 1000},
          .slider = {1, 20},
          .appliesWhen = whileStartIsDrawn()};
}

Parameter centerToleranceParameter(double byDefault) {
  return {.name = "tol",
          .kind = ParameterKind::kReal,
          .byDefault = byDefault,
          .slider = {0, 0.01},
          .isAdvanced = true};
}

Matrix chooseStart(const Matrix& points, const Dataset& data, const Params& params,
                   Random& random) {
  if (const Numbers* given = params.points(kInit)) return {*given, points.columnCount()};
  const int count = params.integer(kCenterCount);
  if (params[kInit] == "random-partition")
    return meansOfRandomParts(points, data.weights, count, random);
  return (params[kInit] == "random" ? randomCenters : spreadOutCenters)(points, data.weights, count,
                                                                        random);
}

int askedCenterCount(const Dataset& data, const Params& params) {
  const Numbers* given = params.points(kInit);
  return given != nullptr ? sizeOf(*given) / data.features.columnCount()
                          : params.integer(kCenterCount);
}

int startCountOf(const Params& params) {
  return params.points(kInit) != nullptr ? 1 : params.integer(kAnyStartCount);
}

StoppingRule StoppingRule::from(const Dataset& data, const Params& params) {
  const double tolerance = params.ifSet(kAnyTolerance).value_or(0);
  return {.maxIterations = params.integer(kAnyMaxIter),
          .leastMove =
              tolerance > 0 ? tolerance * sum(variancesOf(data)) / data.features.columnCount() : 0};
}

}  // namespace goldpan
