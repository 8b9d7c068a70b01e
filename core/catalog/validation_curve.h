#pragma once

#include "core/catalog/pipeline.h"

namespace goldpan {

// Holds a share of the rows out, and fits the rest once for each value of one parameter.
// Returns {trainingErrors, testErrors, leafCounts, testRows}. Only a tree has leaves to count.
Value validationCurve(Recipe recipe, Dataset data, const std::string& parameter,
                      const Value::List& values, double testFraction, Run& run);

}  // namespace goldpan
