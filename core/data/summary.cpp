#include "core/data/summary.h"

#include <algorithm>

#include "core/base/select.h"
#include "core/base/simd.h"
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

// Two rows at a time. A cell that does not count comes as 0, with no weight.
template <class Visit>
void forEachPair(const Column& column, std::span<const double> weights, Visit visit) {
  const auto visitCounted = [&](Pair values, Pair own) {
    const PairMask counts = (values <= kInfinity) & (own > 0);
    visit(where(counts, values), where(counts, own));
  };
  std::size_t row = 0;
  for (; row + 1 < weights.size(); row += 2)
    visitCounted(loadPair(&column.values[row]), loadPair(&weights[row]));
  if (row < weights.size()) visitCounted(both(column.values[row]), Pair{weights[row], 0});
}

// The present values that are within bounds, and how many lie below and above them.
struct Stretch {
  Numbers within;
  int below = 0;
  int above = 0;

  Stretch(std::span<const double> values, double low, double high) : within(values.size()) {
    double* next = within.data();
    int lower = 0;
    int higher = 0;
    for (const double value : values) {
      *next = value;
      next += static_cast<int>(value >= low) & static_cast<int>(value <= high);
      lower += static_cast<int>(value < low);
      higher += static_cast<int>(value > high);
    }
    within.resize(next - within.data());
    below = lower;
    above = higher;
  }

  bool holdsMedian() const { return std::abs(below - above) + 2 <= sizeOf(within); }
};

// A sample's middle nearly always holds the median, and few other values (Floyd and Rivest 1975).
Stretch aroundMedian(std::span<const double> values, Selector& selector) {
  constexpr int kSampled = 512;
  Numbers sample;
  for (int i = 0; i < kSampled && sizeOf(values) >= 8 * kSampled; ++i)
    sample.push_back(values[i * (values.size() / kSampled)]);
  std::erase_if(sample, isMissing);
  if (!sample.empty()) {
    Stretch middle(values, selector.at(sample, sizeOf(sample) * 7 / 16),
                   selector.at(sample, sizeOf(sample) * 9 / 16));
    if (middle.holdsMedian()) return middle;
  }
  return {values, -kInfinity, kInfinity};
}

}  // namespace

Summary summarize(const Column& column, std::span<const double> weights) {
  Pair lows = both(kInfinity);
  Pair highs = both(-kInfinity);
  Pair totals{};
  forEachPair(column, weights, [&](Pair values, Pair own) {
    lows = lesser(lows, own > 0 ? values : both(kInfinity));
    highs = greater(highs, own > 0 ? values : both(-kInfinity));
    totals += own;
  });
  const double total = totals[0] + totals[1];
  if (total == 0) return {};
  const double least = std::min(lows[0], lows[1]);

  // Summing heights above the least keeps a large offset from swamping the digits that matter.
  Pair heights{};
  forEachPair(column, weights, [&](Pair values, Pair own) { heights += own * (values - least); });
  const double mean = least + (heights[0] + heights[1]) / total;
  Pair squares{};
  forEachPair(column, weights,
              [&](Pair values, Pair own) { squares += own * (values - mean) * (values - mean); });
  return {.center = column.isNominal() ? mode(column, weights) : mean,
          .deviation = std::sqrt((squares[0] + squares[1]) / total),
          .least = least,
          .greatest = std::max(highs[0], highs[1])};
}

Summary summarizeTarget(const Dataset& data, int target) {
  Column column;
  for (int row = 0; row < data.rowCount(); ++row)
    column.values.push_back(data.targets[row][target]);
  return summarize(column, data.weights);
}

double median(const Column& column) {
  Selector selector;
  const auto [within, below, above] = aroundMedian(column.values, selector);
  if (within.empty()) return 0;
  const int count = below + sizeOf(within) + above;
  const double upper = selector.at(within, count / 2 - below);
  if (count % 2 == 1) return upper;
  return (selector.at(within, count / 2 - 1 - below) + upper) / 2;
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
