#pragma once

#include "wasm/bindings/requests.h"

namespace goldpan {

const Operations& networkOperations();

}  // namespace goldpan
