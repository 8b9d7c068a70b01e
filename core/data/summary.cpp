#include "core/data/summary.h"

#include <algorithm>
#include <iterator>

#include "core/base/select.h"
#include "core/base/sort.h"
#include "core/base/ties.h"

namespace goldpan {
namespace {

template <class Visit>
void forEachCounted(const Column& column, std::span<const double> weights, Visit visit) {
  for (int row = 0; row < sizeOf(weights); ++row) {
    if (!isMissing(column.values[row]) && weights[row] > 0) visit(column.values[row], weights[row]);
  }
}

double mode(const Column& column, std::span<const double> weights) {
  Numbers totals(column.levelCount);
  forEachCounted(column, weights,
                 [&](double level, double weight) { totals[static_cast<int>(level)] += weight; });
  return winner(totals);
}

}  // namespace

Summary summarize(const Column& column, std::span<const double> weights) {
  double least = kInfinity;
  double greatest = -kInfinity;
  double total = 0;
  forEachCounted(column, weights, [&](double value, double weight) {
    least = std::min(least, value);
    greatest = std::max(greatest, value);
    total += weight;
  });
  if (total == 0) return {};

  // Summing heights above the least keeps a large offset from swamping the digits that matter.
  double heights = 0;
  forEachCounted(column, weights,
                 [&](double value, double weight) { heights += weight * (value - least); });
  const double mean = least + heights / total;
  double squares = 0;
  forEachCounted(column, weights, [&](double value, double weight) {
    squares += weight * (value - mean) * (value - mean);
  });
  return {.center = column.isNominal() ? mode(column, weights) : mean,
          .deviation = std::sqrt(squares / total),
          .least = least,
          .greatest = greatest};
}

Summary summarizeTarget(const Dataset& data, int target) {
  Column column;
  for (int row = 0; row < data.rowCount(); ++row)
    column.values.push_back(data.targets[row][target]);
  return summarize(column, data.weights);
}

double median(const Column& column) {
  Numbers present;
  present.reserve(column.values.size());
  std::ranges::remove_copy_if(column.values, std::back_inserter(present), isMissing);
  if (present.empty()) return 0;
  Selector selector;
  const double upper = selector.at(present, sizeOf(present) / 2);
  if (present.size() % 2 == 1) return upper;
  return (selector.at(present, sizeOf(present) / 2 - 1) + upper) / 2;
}

Numbers sortedValues(const Column& column, std::span<const double> weights) {
  Numbers counted;
  forEachCounted(column, weights,
                 [&](double value, double /*weight*/) { counted.push_back(value); });
  return pick(counted, ascendingOrder(counted));
}

double quantile(std::span<const double> sorted, int part, int whole) {
  const std::int64_t scaled = std::int64_t{sizeOf(sorted)} * part;
  const auto place = static_cast<int>(scaled / whole);
  return scaled % whole == 0 ? (sorted[place - 1] + sorted[place]) / 2 : sorted[place];
}

}  // namespace goldpan
