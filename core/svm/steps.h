#pragma once

#include "core/base/event.h"

namespace goldpan {

// `objective` is the dual's for SMO, and the primal's for the linear solver.
inline const StepEvent<int, int, double, Value> kSolvedStep{
    "svm.solved", {"machine", "iterations", "objective", "state"}};
inline const NoteEvent<> kNoSupportVectors{"no-support-vectors", {}};

// For a step: what to put in the structure to get this machine alone.
inline Value stateWith(Value machine) {
  return Value::record().with("machines", Value::List{std::move(machine)}).with("signalCount", 1);
}

}  // namespace goldpan
