#include "core/data/holdout.h"

#include <algorithm>

namespace goldpan {

std::vector<Indexes> strataOf(const Dataset& data, const Indexes& rows) {
  if (data.isRegression() || data.labels.empty()) return {rows};
  std::vector<Indexes> strata(data.classCount);
  for (const int row : rows) strata[data.labels[row]].push_back(row);
  return strata;
}

Holdout holdOut(const Dataset& data, const Indexes& rows, double fraction, Random& random) {
  // Rounding the running total, and not each class's share, keeps the whole share true.
  std::vector<bool> isHeldOut(data.rowCount());
  int seen = 0;
  int taken = 0;
  for (Indexes& stratum : strataOf(data, rows)) {
    seen += sizeOf(stratum);
    const int due = std::min(static_cast<int>(std::lround(fraction * seen)), sizeOf(rows) - 1);
    for (int place = 0; taken < due; ++place, ++taken) {
      isHeldOut[random.drawInto(stratum, place)] = true;
    }
  }
  Holdout holdout;
  for (const int row : rows) (isHeldOut[row] ? holdout.heldOut : holdout.kept).push_back(row);
  return holdout;
}

}  // namespace goldpan
