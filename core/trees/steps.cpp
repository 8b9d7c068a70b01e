#include "core/trees/steps.h"

namespace goldpan {

const StepEvent<Groups, Indexes> kTreeRootStep{"tree.root", {"root", "heldOutRows"}};
const StepEvent<int, CandidateLog, double, Groups> kTreeSplitStep{
    "tree.split", {"node", "candidates", "threshold", "children"}};
const StepEvent<int, std::string, double> kTreeLeafStep{"tree.leaf", {"node", "reason", "gain"}};
const StepEvent<int, std::string, double, double, int, double, bool> kTreePruneStep{
    "tree.prune", {"node", "method", "asLeaf", "asSubtree", "leafCount", "charge", "pruned"}};
const StepEvent<int, double, double, Numbers, double, int, std::string, Indexes, Groups>
    kTreeEstimateStep{"tree.estimate",
                      {"node", "z", "asLeaf", "ofChildren", "asBranch", "branch", "action",
                       "raisedNodes", "raisedGroups"}};
const StepEvent<Indexes, Numbers> kTreePathStep{"tree.path", {"leaves", "shares"}};

std::vector<const EventType*> treeSteps() {
  return {&kTreeRootStep,  &kTreeSplitStep,    &kTreeLeafStep,
          &kTreePruneStep, &kTreeEstimateStep, &kTreePathStep};
}

}  // namespace goldpan
