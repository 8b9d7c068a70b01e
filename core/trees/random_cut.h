#pragma once

#include <optional>

#include "core/base/random.h"
#include "core/trees/split.h"

namespace goldpan {

// Cuts a number anywhere between its least and greatest value in the node (Geurts, Ernst and
// Wehenkel 2006). It keeps its scratch space between calls.
class RandomCutter {
 public:
  explicit RandomCutter(const SplitScope& scope) : scope_(scope) {}

  // Nothing if the cut that was drawn is not legal, or does not beat the scope's gain.
  std::optional<Split> cut(int feature, Random& random);

 private:
  const SplitScope& scope_;
  Numbers values_;
  Numbers tallies_;
};

}  // namespace goldpan
