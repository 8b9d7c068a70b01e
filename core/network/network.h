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

  // Refuses a cycle, or a row that is no distribution. Rescales rows that were only rounded.
  void validate(Run& run);
};

// Evidence about one node: how likely the observation is under each of its states.
struct Finding {
  int node = 0;
  Numbers likelihoods;
};

}  // namespace goldpan
