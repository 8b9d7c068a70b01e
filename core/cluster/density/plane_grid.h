#pragma once

#include <optional>

#include "core/cluster/density/density.h"

namespace goldpan {

// The same groups as `findDenseGroups`, for one or two columns. Cells are so small that their rows
// are all neighbours, so most rows need no search (Gunawan 2013). Nothing if that takes too many.
std::optional<DenseGroups> findDenseGroupsInPlane(const Matrix& points, const Numbers& weights,
                                                  DensityRule rule);

}  // namespace goldpan
