#pragma once

#include <string_view>
#include <vector>

#include "core/model/algorithm.h"

namespace goldpan {

const std::vector<Algorithm>& algorithms();

// Throws an error that lists the algorithms for the task.
const Algorithm& findAlgorithm(std::string_view id, Task task);

// Every algorithm, event, shape and limit, from which the build writes the TypeScript types.
Value describeCatalog();

}  // namespace goldpan
