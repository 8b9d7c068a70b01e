#pragma once

#include "core/model/picture.h"
#include "core/neighbors/electorate.h"

namespace goldpan {

// The picture that a search at every pixel would give, without the searches. It quarters the grid
// into ever smaller tiles. In each, some rows are neighbours of every pixel and most of none, so
// few stay in doubt, and a tile whose vote they cannot change is filled at once.
void paintNeighborRegions(const Matrix& points, const Electorate& electorate, const Grid& grid,
                          Picture& picture);

}  // namespace goldpan
