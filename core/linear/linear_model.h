#pragma once

#include "core/model/class_scores.h"
#include "core/model/params.h"
#include "core/model/predictor.h"

namespace goldpan {

// `weights` is scores by columns, with the bias last. A score times `sharpness` is read as a
// logarithm of the odds.
Value saveLinearModel(const Matrix& weights, const Dataset& data, double sharpness = 1);

// For a step: what to put in the structure to get the model as it stood.
Value linearState(const Matrix& weights);

std::unique_ptr<Predictor> loadLinearModel(const Value& structure, const Params& params);

}  // namespace goldpan
