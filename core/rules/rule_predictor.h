#pragma once

#include "core/model/params.h"
#include "core/model/predictor.h"

namespace goldpan {

// Predicts with what saveRuleSet gave.
std::unique_ptr<Predictor> loadRuleSet(const Value& structure, const Params& params);

}  // namespace goldpan
