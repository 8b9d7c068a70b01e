#pragma once

#include "core/network/factor.h"

namespace goldpan {

// Variable elimination (Zhang and Poole 1994). The hidden nodes among `order` go first.
Joint eliminate(const Network& network, const std::vector<Finding>& findings, const Indexes& asked,
                const Indexes& order, Run& run);

struct BestExplanation {
  // Of every node.
  Indexes states;
  // Of those states and the findings together.
  double logProbability = 0;
};

// The most probable joint state: elimination with maxima in place of sums (Dechter 1996).
BestExplanation mostProbable(const Network& network, const std::vector<Finding>& findings);

// Divides the factor by its total, with a step. Refuses findings that make that 0.
Joint conclude(const Network& network, const std::vector<Finding>& findings, const Factor& unscaled,
               Run& run);

}  // namespace goldpan
