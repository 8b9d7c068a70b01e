#pragma once

#include "wasm/bindings/requests.h"

namespace goldpan {

const Operations& tableOperations();

}  // namespace goldpan
