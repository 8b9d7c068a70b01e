#pragma once

#include "core/cluster/distances.h"
#include "core/cluster/hierarchy/hierarchy.h"

namespace goldpan {

extern const StepEvent<int> kAgnesStartStep;
extern const StepEvent<int, Indexes, Numbers, bool> kAgnesMergeStep;

// Tells the merges as the textbook does. A small table's steps carry the distance matrix from
// which each pair is chosen.
void recordMerges(const Matrix& merges, const Distances& distances, const Numbers& weights,
                  Linkage linkage, Recorder& recorder);

}  // namespace goldpan
