#include "core/data/profile.h"

#include <algorithm>

#include "core/base/limits.h"
#include "core/data/bins.h"
#include "core/data/summary.h"

namespace goldpan {
namespace {

Matrix tally(const Column& column, const Dataset& data, const Numbers& edges) {
  const int barCount = column.isNominal() ? column.levelCount : sizeOf(edges) + 1;
  kCellLimit.check(1.0 * barCount * (data.classCount + 1));
  Matrix counts(barCount, data.classCount + 1);
  for (int row = 0; row < data.rowCount(); ++row) {
    const double value = column.values[row];
    if (isMissing(value)) continue;
    const bool hasClass = !data.labels.empty() && data.labels[row] >= 0;
    ++counts[column.isNominal() ? static_cast<int>(value) : binOf(edges, value)]
            [hasClass ? data.labels[row] : data.classCount];
  }
  return counts;
}

int distinctCount(const Numbers& sorted) {
  int count = 0;
  for (int i = 0; i < sizeOf(sorted); ++i) count += i == 0 || sorted[i] > sorted[i - 1] ? 1 : 0;
  return count;
}

}  // namespace

Value profileOf(const Column& column, const Dataset& data, int binCount) {
  const Numbers sorted = sortedValues(column, data.weights);
  const int present = sizeOf(sorted);
  const int distinct = distinctCount(sorted);
  const Numbers edges = column.isNominal()
                            ? Numbers()
                            : equalWidthEdges(column, data.weights, std::min(binCount, distinct));
  Value profile = Value::record()
                      .with("present", present)
                      .with("distinct", distinct)
                      .with("counts", tally(column, data, edges).release());
  if (column.isNominal() || sorted.empty()) return profile;

  const Summary summary = summarize(column, data.weights);
  const double toSample = present > 1 ? std::sqrt(present / (present - 1.0)) : kMissing;
  return std::move(profile)
      .with("mean", summary.center)
      .with("deviation", summary.deviation * toSample)
      .with("quartiles", Numbers{sorted.front(), quantile(sorted, 1, 4), quantile(sorted, 2, 4),
                                 quantile(sorted, 3, 4), sorted.back()})
      .with("edges", edges);
}

}  // namespace goldpan
