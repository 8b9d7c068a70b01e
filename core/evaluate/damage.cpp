#include "core/evaluate/damage.h"

namespace goldpan {
namespace {

// For each row, the one whose value it takes: itself, unless it is hit.
Indexes drawDonors(int rowCount, double level, Random& random) {
  Indexes donors = firstIndexes(rowCount);
  for (int& donor : donors) {
    const int other = random.below(rowCount);
    if (random.uniform() < level) donor = other;
  }
  return donors;
}

}  // namespace

void Damage::applyToTargets(Dataset& data, Random random) const {
  if (kind != Kind::kTargetNoise || level == 0) return;
  const Indexes donors = drawDonors(data.rowCount(), level, random);
  if (data.isRegression()) {
    data.targets = data.targets.pickRows(donors);
  } else {
    data.labels = pick(data.labels, donors);
  }
}

void Damage::applyToFeatures(Table& features, Random random) const {
  if (kind == Kind::kTargetNoise) return;
  for (Column& column : features.columns) {
    if (kind == Kind::kFeatureNoise) {
      column.values = pick(column.values, drawDonors(sizeOf(column.values), level, random));
      continue;
    }
    for (double& value : column.values) value = random.uniform() < level ? kMissing : value;
  }
}

}  // namespace goldpan
