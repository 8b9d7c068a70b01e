#pragma once

#include "core/ensemble/base_learner.h"

// Many classes from members that each tell two groups of them apart.
namespace goldpan {

// For each member, the side that each class is on: 0, 1 or Member::kNeitherSide.
using ClassCode = std::vector<Indexes>;

// `codeFor` gets the number of classes that have rows, which is at least 2, and makes a code for
// those alone. Without `creditsSideZero`, only an answer of 1 counts for anything.
Value fitClassCode(const Dataset& data, const Params& params,
                   const std::function<ClassCode(int classCount)>& codeFor, bool creditsSideZero,
                   Run& run);

// The base learner comes after `parameters`, which include `voting`.
Algorithm declareClassCode(std::string id, std::vector<const Parameter*> parameters,
                           Value (*fit)(const Dataset&, const Params&, Run&));

}  // namespace goldpan
