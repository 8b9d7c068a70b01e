#include "core/cluster/clustering.h"

namespace goldpan {
namespace {

const NoteEvent<int, int> kFewerClusters{"fewer-clusters", {"asked", "found"}};

}  // namespace

Value clusteringOf(Indexes labels, int clusterCount, int askedCount, Run& run) {
  if (clusterCount < askedCount) run.note(kFewerClusters(askedCount, clusterCount));
  return Value::record().with("labels", std::move(labels)).with("clusterCount", clusterCount);
}

}  // namespace goldpan
