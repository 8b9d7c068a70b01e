#pragma once

#include "core/network/factor.h"

namespace goldpan {

// Adds up the joint probability over every combination of the hidden nodes' states.
Joint enumerate(const Network& network, const std::vector<Finding>& findings, const Indexes& asked,
                Run& run);

}  // namespace goldpan
