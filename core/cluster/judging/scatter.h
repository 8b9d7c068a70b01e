#pragma once

#include "core/base/value.h"

namespace goldpan {

// Sets squaredError, betweenSquares, calinskiHarabasz and daviesBouldin, from the clusters' means.
// Noise takes no part. A ratio that does not exist is null.
void judgeScatter(const Matrix& points, Indexes labels, Value& result);

}  // namespace goldpan
