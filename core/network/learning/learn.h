#pragma once

#include "core/model/params.h"
#include "core/network/network.h"

// A network from rows, under the parameters of `bayes-net`. Both ways give {nodes, score,
// logLikelihood}, where a node is {bins, parents, table, counts, unseenRows}.
namespace goldpan {

std::vector<const Parameter*> learningParameters();

// A node for each feature and, if the rows have classes, a last one for those.
Value learnArcsAndTables(const Dataset& data, const Params& params, Run& run);

// The features are some of the nodes, by name, with their states as levels. The rest are hidden.
Value learnTables(const Network& structure, const Dataset& data, const Params& params, Run& run);

}  // namespace goldpan
