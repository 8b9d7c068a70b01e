#pragma once

#include <array>

#include "core/svm/kernel.h"

namespace goldpan {

// Rows of the kernel matrix between variables, worked out when asked for. Past a budget, the least
// recently used goes.
class KernelCache {
 public:
  KernelCache(const Kernel& kernel, const Matrix& points, const Indexes& pointOfVariable);

  // The last two that were asked for stay valid.
  const double* row(int variable);

 private:
  struct Slot {
    Numbers values;
    int point = 0;
    std::int64_t lastUse = 0;
  };

  const double* rowOfPoint(int point);

  const Kernel& kernel_;
  Indexes kept_;
  // Regression has two variables for each point, which then share their kernel values. It is empty
  // where each variable has a point to itself.
  Indexes sharedPoints_;
  Matrix points_;
  MixedBlocks blocks_;
  int capacity_;
  std::vector<Slot> slots_;
  Indexes slotOf_;
  std::int64_t clock_ = 0;
  // The last two rows, spread over the variables that share points. The latest is first.
  std::array<Slot, 2> spread_{{{.point = -1}, {.point = -1}}};
};

}  // namespace goldpan
