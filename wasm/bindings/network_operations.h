#pragma once

#include "wasm/bindings/requests.h"

namespace goldpan {

// Those that find clusters, and those that judge them.
const Operations& networkOperations();

}  // namespace goldpan
