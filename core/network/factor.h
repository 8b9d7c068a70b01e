#pragma once

#include "core/network/log_number.h"
#include "core/network/network.h"

namespace goldpan {

// A table over some nodes, the last varying fastest.
struct Factor {
  static constexpr std::string_view kTypeName = "Factor";
  static constexpr int kMostEntriesShown = 64;

  Indexes nodes;
  std::vector<LogNumber> entries;
  // Steps call it by this. A node's table has the node's index; then come the findings'
  // likelihoods, and then the factors that were made.
  int id = 0;

  // For a step, with only its first entries.
  Value save() const;
};

Factor productOf(const Network& network, const Indexes& nodes, std::span<const Factor> factors);

// The factors that a question involves, with the observed nodes fixed at their states.
struct Problem {
  // A node is barren if it is neither asked about nor observed, nor an ancestor of one that is.
  // Its table sums to 1, so it is left out.
  Problem(const Network& network, const std::vector<Finding>& findings, const Indexes& asked);

  std::vector<Factor> factors;
  // To be summed over. Rising.
  Indexes hidden;
  Indexes barren;
};

// A distribution over the states of the asked nodes together.
struct Joint {
  Numbers probabilities;
  double logEvidenceProbability = 0;
  // The work: terms added up, or entries in the products.
  double cost = 0;
};

}  // namespace goldpan
