#pragma once

#include <functional>

#include "core/network/network.h"

namespace goldpan {

NetworkNode binary(std::string name, Indexes parents, const Numbers& chancesOfYes);
Finding yes(int node);
Finding no(int node);

// Of up to 8 nodes, from unlinked to dense, with zeros in the tables. Parents come first.
Network randomNetwork(Random& random, double shareOfZeros = 0.2);
// Some certain, and some of likelihoods.
std::vector<Finding> randomFindings(const Network& network, Random& random);

// Visits every combination of states, with its joint probability with the findings.
void forEachWorld(const Network& network, const std::vector<Finding>& findings,
                  const std::function<void(const Indexes&, double)>& visit);
// The marginals are NaN if the findings are impossible.
Posterior bruteForcePosterior(const Network& network, const std::vector<Finding>& findings);

}  // namespace goldpan
