#pragma once

#include "core/model/params.h"

// What the three kinds of support vector machine share.
namespace goldpan {

extern const Parameter kClassCost;
extern const Parameter kTargetCost;
extern const Parameter kEpsilon;
extern const Parameter kClassWeight;
extern const Parameter kSvmTol;

// Each row's weight times its class's.
Numbers rowCostsOf(const Dataset& data, const Params& params);

// A target's deviation, or 1 if it has none. In regression C, epsilon and the tolerance are in the
// target's unit, so their defaults go by this.
double spreadOf(const Dataset& data, int target);
double costOf(const Params& params, double spread);
double epsilonOf(const Params& params, double spread);

}  // namespace goldpan
