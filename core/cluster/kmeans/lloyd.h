#pragma once

#include <functional>

#include "core/cluster/kmeans/narrator.h"
#include "core/cluster/kmeans/starts.h"

namespace goldpan {

struct LloydOutcome {
  int iterations = 0;
  bool hasConverged = false;
};

// Assigns and updates in turn. It ends on an assignment, so the labels match the final centres.
LloydOutcome runLloyd(Grouping& grouping, Narrator narrator, StoppingRule rule,
                      const std::function<void(int)>& onIteration);

// Runs it from each start that the parameters ask for, and gives the clustering with the least
// error.
Value bestOfLloydRuns(Grouping& grouping, const Dataset& data, const Params& params, Run& run);

// {labels, clusterCount, centers, squaredError, iterations}
Value clusteringOf(const Grouping& grouping, const Table& table, int askedCount, int iterations,
                   Run& run);

}  // namespace goldpan
