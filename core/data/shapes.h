#pragma once

#include <string_view>

#include "core/base/random.h"
#include "core/data/table.h"

namespace goldpan {

// Labelled points in the plane, for seeing what a method can and cannot learn.
struct Sample {
  Numbers x;
  Numbers y;
  Indexes labels;
  int classCount = 0;
};

Strings shapeNames();

// `noise` runs from 0, a clean shape, to 1, where the classes overlap heavily. Classes take turns,
// so a larger sample from the same seed begins with the smaller one.
Sample generateShape(std::string_view name, int size, double noise, Random& random);

}  // namespace goldpan
