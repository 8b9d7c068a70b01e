#pragma once

#include <string>
#include <vector>

#include "core/base/run.h"

namespace goldpan {

struct NetworkNode {
  std::string name;
  Strings states;
  Indexes parents;
  // One row for each combination of the parents' states, with the last parent varying fastest.
  Numbers table;

  int stateCount() const { return sizeOf(states); }
};

// A Bayesian network over discrete variables.
struct Network {
  std::vector<NetworkNode> nodes;

  // From a list of {name, states, parents, table}.
  static Network from(const Value& nodes);

  void refuseCycles() const;
  // Refuses a cycle, or a row that is no distribution. Rescales rows that were only rounded.
  void validate(Run& run);

  // The nodes of a node's table: its parents, then itself.
  Indexes familyOf(int node) const;
  // How many combinations of states these nodes have.
  double sizeOver(const Indexes& some) const;
  // The place, in a table over some nodes, of the states that they have among every node's.
  int entryOf(const Indexes& some, const Indexes& states) const {
    int entry = 0;
    for (const int node : some) entry = entry * nodes[node].stateCount() + states[node];
    return entry;
  }
};

// Evidence about one node: how likely the observation is under each of its states.
struct Finding {
  int node = 0;
  Numbers likelihoods;
};

inline constexpr int kUnobserved = -1;

// For each node, the state that a finding makes certain, with a likelihood of 1.
Indexes observedStates(const Network& network, const std::vector<Finding>& findings);

struct Posterior {
  // Every node's states, one node after another.
  Numbers marginals;
  double logEvidenceProbability = 0;
};

}  // namespace goldpan
