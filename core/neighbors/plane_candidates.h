#pragma once

#include <vector>

#include "core/model/picture.h"

namespace goldpan {

// A training row as seen from a grid's plane.
struct Candidate {
  double x = 0;
  double y = 0;
  // Its squared distance from the plane.
  double offPlane = 0;
  int row = 0;
  // How many earlier rows lie on the same spot, and so are always chosen before it.
  int twinsBefore = 0;

  // To one pixel, or to a Pair of them in a line.
  template <class Number>
  Number squaredDistance(Number pixelX, double pixelY) const {
    return (x - pixelX) * (x - pixelX) + (y - pixelY) * (y - pixelY) + offPlane;
  }
};

using Candidates = std::vector<Candidate>;

Candidates projectOntoPlane(const Matrix& points, const Grid& grid);

}  // namespace goldpan
