#pragma once

#include <functional>

#include "core/base/recorder.h"
#include "core/cluster/kmeans/partition.h"
#include "core/data/table.h"

namespace goldpan {

// Centres in steps are in the user's units; distances and errors are in the scaled ones.
extern const StepEvent<Numbers> kKMeansStartStep;
extern const StepEvent<int, Numbers, Indexes, int, double, Numbers> kKMeansAssignStep;
extern const StepEvent<int, int, Numbers> kKMeansReseedStep;
extern const StepEvent<int, Numbers, Numbers, double> kKMeansUpdateStep;

struct StoppingRule {
  int maxIterations = 1;
  // Stop once the centres' squared moves sum to less than this.
  double leastMove = 0;
};

struct LloydOutcome {
  int iterations = 0;
  bool hasConverged = false;
};

// Assigns and updates in turn. It ends on an assignment, so the labels match the final centres.
LloydOutcome runLloyd(Partition& partition, const Table& table, StoppingRule rule,
                      Recorder* recorder, const std::function<void(int)>& onIteration);

}  // namespace goldpan
