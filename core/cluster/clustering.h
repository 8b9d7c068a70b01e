#pragma once

#include "core/base/run.h"
#include "core/data/table.h"
#include "core/model/parameter.h"

namespace goldpan {

inline constexpr int kNoise = -1;
// Up to this many rows, steps list each row's numbers, to be checked by hand.
inline constexpr int kMostRowsByHand = 20;

// The record that every clustering starts from. Notes it when there are fewer clusters than asked.
Value clusteringOf(Indexes labels, int clusterCount, int askedCount, Run& run);

// Numbers the groups, which are below `groupCount`, in order of their first rows. Noise stays
// noise. Returns each group's number.
Indexes renumber(Indexes& labels, int groupCount);

// For a method that is defined only for rows that count alike.
void noteUnusedWeights(const Dataset& data, Run& run);

// Each column's variance.
Numbers variancesOf(const Dataset& data);

}  // namespace goldpan
