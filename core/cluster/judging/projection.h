#pragma once

#include "core/cluster/distances.h"

namespace goldpan {

// The rows on their first two principal components: {x, y, shares, axes, offsets}. `shares` are of
// the variance. `axes` is 2 by columns, and takes a point in the user's units there, with `offsets`
// added. Each axis's largest part is positive.
Value principalComponents(const Table& table);

// The same from distances alone, by classical scaling: {x, y, shares}.
Value placeByDistances(const Distances& distances);

}  // namespace goldpan
