#pragma once

#include <string_view>

#include "core/base/run.h"

namespace goldpan {

// Runs one of the operations typed in wasm/src/compute/operations.ts.
Value perform(std::string_view operation, const Value& request, Run& run);

}  // namespace goldpan
