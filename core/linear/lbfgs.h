#pragma once

#include <functional>

#include "core/base/arrays.h"

namespace goldpan {

// Limited-memory BFGS (Nocedal 1980), for a smooth convex function.
class Lbfgs {
 public:
  // Gives the value at a point, and sets the gradient there.
  using Function = std::function<double(const Numbers& point, Numbers& gradient)>;

  Lbfgs(Function function, Numbers start);

  // Returns whether it found a lower point.
  bool step();

  const Numbers& point() const { return point_; }
  double value() const { return value_; }
  // The gradient's largest part.
  double slope() const;

 private:
  struct Memory {
    Numbers move;
    Numbers gradientChange;
    double curvature;
  };

  Numbers direction() const;

  Function function_;
  Numbers point_;
  Numbers gradient_;
  double value_;
  std::vector<Memory> memories_;
};

}  // namespace goldpan
