#pragma once

// What the methods that move centres about share: where they start, and when they stop.

#include "core/base/run.h"
#include "core/data/table.h"
#include "core/model/params.h"

namespace goldpan {

extern const Parameter kCenterCount;
extern const Parameter kInit;
// These make parameters with this default.
Parameter startCountParameter(int byDefault);
Parameter centerToleranceParameter(double byDefault);

// As `kInit` and `kCenterCount` ask. There are fewer if the rows lie on fewer spots.
Matrix chooseStart(const Matrix& points, const Dataset& data, const Params& params, Random& random);
// Given centres replace the count of them, and of the starts.
int askedCenterCount(const Dataset& data, const Params& params);
int startCountOf(const Params& params);

struct StoppingRule {
  // By the parameters `maxIter` and `tol`. As in scikit-learn, the tolerance is relative to the
  // mean of the columns' variances.
  static StoppingRule from(const Dataset& data, const Params& params);

  int maxIterations = 1;
  // Stop once the centres' squared moves sum to less than this.
  double leastMove = 0;
};

}  // namespace goldpan
