#pragma once

#include "core/svm/kernel.h"

namespace goldpan {

// Rows of the kernel matrix, worked out when asked for. Past a budget, the least recently used
// goes.
class KernelCache {
 public:
  KernelCache(const Kernel& kernel, Matrix points);

  // The last two that were asked for stay valid.
  const double* row(int point);

 private:
  struct Slot {
    Numbers values;
    int point = 0;
    std::int64_t lastUse = 0;
  };

  const Kernel& kernel_;
  Matrix points_;
  PointBlocks blocks_;
  int capacity_;
  std::vector<Slot> slots_;
  Indexes slotOf_;
  std::int64_t clock_ = 0;
};

}  // namespace goldpan
