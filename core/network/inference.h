#pragma once

#include "core/network/junction_tree.h"

namespace goldpan {

struct Posterior {
  // Every node's states, one node after another.
  Numbers marginals;
  double logEvidenceProbability = 0;
};

// Exact, by Hugin propagation (Jensen, Lauritzen and Olesen 1990). Impossible evidence is an
// error that names a set of findings which conflict, none of them needlessly.
Posterior infer(const JunctionTree& tree, const std::vector<Finding>& findings);

// The marginals are then those of each node with its parents, laid out as its table is.
Posterior inferFamilies(const JunctionTree& tree, const std::vector<Finding>& findings);

}  // namespace goldpan
