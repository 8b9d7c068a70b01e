#pragma once

#include "core/base/arrays.h"

namespace goldpan {

// Places in the ordering, with the last one included.
struct Valley {
  int first = 0;
  int last = 0;
};

struct SteepnessRule {
  double xi = 0;
  int minSamples = 0;
  int minClusterSize = 0;
};

// The stretches of a reachability plot that start in a steep fall and end in a steep rise, each
// before any that holds it (Ankerst and others 1999). A valley's end is drawn in until its last row
// was reached from within it (Schubert and Gertz 2018). `predecessors` are places too, and an
// undefined height is infinite.
std::vector<Valley> findValleys(Numbers heights, const Indexes& predecessors, SteepnessRule rule);

}  // namespace goldpan
