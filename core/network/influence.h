#pragma once

#include "core/network/inference.h"

namespace goldpan {

// A node's distribution, in a row for each finding.
struct Impact {
  // Given that finding and no other.
  Numbers alone;
  // Given all the others.
  Numbers without;
};

Impact impactOn(const JunctionTree& tree, const std::vector<Finding>& findings, int node, Run& run);

struct TableEntry {
  int node = 0;
  // Into the node's table.
  int index = 0;
};

// A node's posterior, in a row for each value of one table entry, while the rest of that entry's
// row keeps its proportions. It is NaN where the value makes the findings impossible.
Numbers sensitivityOf(JunctionTree tree, const std::vector<Finding>& findings, int node,
                      TableEntry entry, const Numbers& values);

}  // namespace goldpan
