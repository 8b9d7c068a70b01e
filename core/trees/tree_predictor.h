#pragma once

#include <memory>

#include "core/model/params.h"
#include "core/model/predictor.h"

namespace goldpan {

// Predicts with a saved Tree.
std::unique_ptr<Predictor> loadTree(const Value& structure, const Params& params);

}  // namespace goldpan
