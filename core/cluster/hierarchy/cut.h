#pragma once

#include "core/cluster/hierarchy/hierarchy.h"
#include "core/model/params.h"

namespace goldpan {

extern const Parameter kCutCount;
extern const Parameter kCutHeight;

// The clustering that the two parameters above ask for, with its `merges`.
Value cutAsAsked(const Matrix& merges, const Params& params, Run& run);

}  // namespace goldpan
