#pragma once

#include "core/base/value.h"

namespace goldpan {

// Of clusters with known classes: {contingency, purity, pairs, adjustedRand, mutualInformation,
// entropies, normalizedMutualInformation, bCubedPrecision, bCubedRecall}. The table is clusters by
// classes, with a last line for noise, which counts as one more cluster. Rows with no class are
// left out; if that is all of them, it is null.
Value agreementOf(const Indexes& labels, const Indexes& classes, int classCount);

}  // namespace goldpan
