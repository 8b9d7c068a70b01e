#pragma once

#include "core/base/random.h"
#include "core/base/value.h"

namespace goldpan {

// {hopkins, sampleSize, uniformTotal, rowTotal} (Hopkins and Skellam 1954). The totals are of the
// distances to the nearest row, from uniform spots in the rows' box and from as many rows. The
// statistic is the first over both: about 0.5 for uniform rows, and near 1 for clustered ones. Null
// if the rows are all alike.
Value hopkinsOf(const Matrix& points, Random& random);

}  // namespace goldpan
