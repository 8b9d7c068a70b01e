#pragma once

#include "core/model/params.h"
#include "core/model/predictor.h"

namespace goldpan {

// One row's pass. `nets` and `outputs` have every neuron after the inputs. So has each stretch of
// `slopes`, which is the loss's along their nets: one stretch for each class that the row might be
// of or, in regression, one for an output that is 1 too high.
extern const StepEvent<Numbers, Numbers, Numbers, Numbers, Numbers> kPassStep;

// Its signals are the outputs of the neurons after the inputs.
std::unique_ptr<Predictor> loadMlp(const Value& structure, const Params& params);

}  // namespace goldpan
