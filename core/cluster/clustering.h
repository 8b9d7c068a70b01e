#pragma once

#include "core/base/run.h"

namespace goldpan {

// The record that every clustering starts from. Notes it when there are fewer clusters than asked.
Value clusteringOf(Indexes labels, int clusterCount, int askedCount, Run& run);

}  // namespace goldpan
