#include "core/cluster/hierarchy/cut.h"

#include "core/base/ties.h"
#include "core/data/table.h"

namespace goldpan {

const Parameter kCutCount{.name = "nClusters",
                          .byDefault = 2,
                          .legal = {.least = 1},
                          .slider = {1, 12},
                          .appliesWhen = {"distanceThreshold", {Value()}}};
const Parameter kCutHeight{.name = "distanceThreshold",
                           .kind = ParameterKind::kReal,
                           .legal = {0, kLargestNumber},
                           .slider = {0, 10},
                           .isAdvanced = true};

Value cutAsAsked(const Matrix& merges, const Params& params, Run& run) {
  int count = params.integer(kCutCount);
  if (const auto height = params.ifSet(kCutHeight)) {
    int kept = 0;
    while (kept < merges.rowCount() && tieKey(merges[kept][2]) < tieKey(*height)) ++kept;
    count = merges.rowCount() + 1 - kept;
  }
  return cutHierarchy(merges, count, run).with("merges", merges.cells());
}

}  // namespace goldpan
