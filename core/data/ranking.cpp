#include "core/data/ranking.h"

#include <algorithm>

#include "core/base/sort.h"

namespace goldpan {

Ranking::Ranking(std::span<const double> values) : sorted(values.size()), ranks(values.size()) {
  Numbers keys(values.begin(), values.end());
  constexpr double kAboveAll = kLargestNumber * kLargestNumber;
  std::ranges::replace_if(keys, isMissing, kAboveAll);
  const Indexes order = ascendingOrder(keys);
  int rank = 0;
  for (int i = 0; i < sizeOf(order); ++i) {
    if (i > 0 && keys[order[i]] != keys[order[i - 1]]) ++rank;
    sorted[i] = {.index = order[i], .rank = rank};
    ranks[order[i]] = rank;
  }
  missingRank = isMissing(values[order.back()]) ? rank : rank + 1;
}

void rankColumns(Table& table) {
  for (Column& column : table.columns) {
    if (!column.isNominal()) column.ranking = std::make_shared<Ranking>(column.values);
  }
}

double thresholdBetween(double below, double above) {
  const double midpoint = (below + above) / 2;
  return midpoint < above ? midpoint : below;
}

}  // namespace goldpan
