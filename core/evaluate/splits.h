#pragma once

#include <cstdint>

#include "core/base/run.h"
#include "core/data/table.h"

// The ways to divide rows between training and testing.
namespace goldpan {

enum class SplitMethod : std::uint8_t { kKFold, kHoldout, kSubsampling, kLeaveOneOut, kBootstrap };

struct SplitPlan {
  SplitMethod method = SplitMethod::kKFold;
  // Of folds, or of repeats.
  int count = 10;
  double testFraction = 0;
  // Of a holdout.
  double validationFraction = 0;
  bool stratifies = true;
  // If any, each row's fold, as the user fixed it.
  Indexes folds;
};

// Each list rises. The model learns from the rows that are in neither of the first two.
struct RowSplit {
  Indexes test;
  Indexes validation;
  // A bootstrap learns from these instead, some of them more than once.
  Indexes drawn;
};

// In the user's row numbers.
std::vector<RowSplit> splitRows(Dataset data, const SplitPlan& plan, Run& run);

}  // namespace goldpan
