#pragma once

#include <functional>

#include "core/network/network.h"

namespace goldpan {

// For findings that cannot all hold: an error that names a set of them which conflict, none of
// them needlessly.
Error conflictAmong(const Network& network, std::vector<Finding> findings,
                    const std::function<bool(const std::vector<Finding>&)>& isPossible);

}  // namespace goldpan
