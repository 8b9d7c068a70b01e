#pragma once

#include <optional>

#include "core/network/junction_tree.h"

namespace goldpan {

// Exact, by Hugin propagation (Jensen, Lauritzen and Olesen 1990). Impossible evidence is an error.
Posterior infer(const JunctionTree& tree, const std::vector<Finding>& findings,
                Recorder* recorder = nullptr);

std::optional<Posterior> inferIfPossible(const JunctionTree& tree,
                                         const std::vector<Finding>& findings);

// The marginals are then those of each node with its parents, laid out as its table is.
std::optional<Posterior> inferFamiliesIfPossible(const JunctionTree& tree,
                                                 const std::vector<Finding>& findings);

}  // namespace goldpan
