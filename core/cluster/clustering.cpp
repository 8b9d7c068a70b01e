#include "core/cluster/clustering.h"

#include <algorithm>

#include "core/data/summary.h"

namespace goldpan {
namespace {

const NoteEvent<int, int> kFewerClusters{"fewer-clusters", {"asked", "found"}};
const NoteEvent<> kAllNoise{"all-noise", {}};
const NoteEvent<> kWeightsUnused{"weights-unused", {}};

}  // namespace

Value clusteringOf(Indexes labels, int clusterCount, int askedCount, Run& run) {
  if (clusterCount < askedCount) run.note(kFewerClusters(askedCount, clusterCount));
  if (clusterCount == 0) run.note(kAllNoise());
  return Value::record().with("labels", std::move(labels)).with("clusterCount", clusterCount);
}

Indexes renumber(Indexes& labels, int groupCount) {
  Indexes numbers(groupCount, kNoise);
  for (int next = 0; std::int32_t& label : labels) {
    if (label == kNoise) continue;
    if (numbers[label] == kNoise) numbers[label] = next++;
    label = numbers[label];
  }
  return numbers;
}

void noteUnusedWeights(const Dataset& data, Run& run) {
  if (std::ranges::count(data.weights, data.weights.front()) < data.rowCount())
    run.note(kWeightsUnused());
}

Numbers variancesOf(const Dataset& data) {
  Numbers variances;
  for (const Column& column : data.features.columns) {
    const double deviation = column.isNominal() ? 0 : summarize(column, data.weights).deviation;
    variances.push_back(deviation * deviation);
  }
  return variances;
}

}  // namespace goldpan
