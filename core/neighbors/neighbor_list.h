#pragma once

#include "core/base/run.h"
#include "core/data/table.h"
#include "core/model/params.h"

namespace goldpan {

// {starts, rows, distances}, where each query has a stretch of the last two. With no queries, each
// row is one, and is not its own neighbour.
Value listNeighbors(const Table& table, const Matrix* queries, const Params& params, Run& run);

}  // namespace goldpan
