#pragma once

#include <cstdint>

#include "core/base/run.h"
#include "core/data/table.h"

// Ways to even out the classes of the training rows.
namespace goldpan {

enum class Resampling : std::uint8_t { kNone, kUnder, kOver, kSmote, kHybrid };

// Brings every class to the size of the smallest, of the largest or, in the hybrid, to their mean.
// New rows come last, and are numbered from `firstNewId`. Gives {dropped, sources, partners,
// columns}: a new row lies between a source and a partner, which for a copy are the same row.
Value resample(Dataset& data, Resampling method, int firstNewId, Run& run);

// Multiplies each row's weight by its class's factor. With none, every class gets the same total.
void weighClasses(Dataset& data, Numbers factors);

}  // namespace goldpan
