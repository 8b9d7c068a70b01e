#pragma once

#include "core/base/run.h"
#include "core/cluster/distances.h"

namespace goldpan {

// {silhouette, silhouetteRows, silhouettes, within, nearest} (Rousseeuw 1987). Noise takes no part,
// and a row alone in its cluster scores 0. Up to `mostRows` rows are scored, each against all the
// others. With fewer than two clusters, the mean is null and there are no rows.
Value silhouettesOf(const Distances& distances, const Indexes& labels, int mostRows, Run& run);

}  // namespace goldpan
