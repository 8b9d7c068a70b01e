#pragma once

#include <cstdint>

#include "core/base/random.h"
#include "core/data/table.h"

namespace goldpan {

// Faults put into a table on purpose, to see how a learner bears them.
struct Damage {
  enum class Kind : std::uint8_t { kTargetNoise, kFeatureNoise, kMissingCells };

  Kind kind = Kind::kTargetNoise;
  // The share of the cells that it hits. A noisy cell takes the value of a random row.
  double level = 0;

  // The same seed hits the same cells, and more of them at a higher level.
  void applyToTargets(Dataset& data, Random random) const;
  void applyToFeatures(Table& features, Random random) const;
};

}  // namespace goldpan
