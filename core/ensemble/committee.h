#pragma once

#include "core/ensemble/member.h"

namespace goldpan {

// What each member says of a row: its class, or its value of each target. Then the joint answer.
extern const StepEvent<Numbers, Numbers> kVoteStep;

// Predicts with a saved Assembly.
std::unique_ptr<Predictor> loadCommittee(const Value& structure, const LoadMember& load);

}  // namespace goldpan
