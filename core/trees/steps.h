#pragma once

#include "core/base/event.h"
#include "core/trees/candidate_log.h"
#include "core/trees/groups.h"

// Played back in order, these rebuild the tree as it stood at any moment. They number nodes in the
// order of their making, which is not the saved tree's.
namespace goldpan {

extern const StepEvent<Groups, Indexes> kTreeRootStep;
extern const StepEvent<int, CandidateLog, double, Groups> kTreeSplitStep;
extern const StepEvent<int, std::string, double> kTreeLeafStep;
extern const StepEvent<int, std::string, double, double, int, double, bool> kTreePruneStep;
extern const StepEvent<int, double, double, Numbers, double, int, std::string, Indexes, Groups>
    kTreeEstimateStep;
// This one numbers nodes as the saved tree does.
extern const StepEvent<Indexes, Numbers> kTreePathStep;

std::vector<const EventType*> treeSteps();

}  // namespace goldpan
