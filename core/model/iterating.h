#pragma once

#include "core/base/event.h"
#include "core/model/parameter.h"

// What the methods that improve a model bit by bit share.
namespace goldpan {

extern const NoteEvent<int> kStoppedEarly;

// These make parameters with this default.
Parameter maxIterParameter(int byDefault, bool isAdvanced = true);
Parameter tolParameter(double byDefault);
// C, the cost of errors beside that of large weights.
Parameter costParameter(const Value& byDefault, std::optional<Task> onlyFor = {});
Parameter initialWeightsParameter();

}  // namespace goldpan
