#pragma once

#include "core/model/params.h"
#include "core/model/predictor.h"
#include "core/svm/kernel.h"
#include "core/svm/machine.h"

namespace goldpan {

// Each machine's value of f, and the answer.
extern const StepEvent<Numbers, Numbers> kDecideStep;

// Its signals are the machines' decision values. Machines with weights need no points.
Value saveSvm(const std::vector<Machine>& machines, const Kernel& kernel, const Dataset& data);

std::unique_ptr<Predictor> loadSvm(const Value& structure, const Params& params);

}  // namespace goldpan
