#include "core/base/sort.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace goldpan {
namespace {

constexpr unsigned kDigitBits = 11;
constexpr unsigned kDigitCount = 3;
constexpr std::uint32_t kDigitValues = 1U << kDigitBits;
constexpr int kLeastForRadixSort = 256;

struct Keyed {
  std::uint32_t key;
  std::int32_t index;

  std::uint32_t digit(unsigned place) const { return (key >> (place * kDigitBits)) % kDigitValues; }
};

// Orders by 32 bits of each value's height above the least. That takes half the passes of a full
// key, and leaves only the few values that are too close for it to be sorted by comparison.
std::vector<Keyed> sortRoughly(std::span<const double> values) {
  const double least = std::ranges::min(values);
  std::vector<Keyed> items(values.size());
  std::vector<std::array<int, kDigitValues>> starts(kDigitCount);
  for (int i = 0; i < sizeOf(values); ++i) {
    // Adding 0 turns -0 into 0.
    items[i] = {std::bit_cast<std::uint32_t>(static_cast<float>(values[i] - least + 0.0)), i};
    for (unsigned place = 0; place < kDigitCount; ++place) ++starts[place][items[i].digit(place)];
  }
  std::vector<Keyed> sorted(items.size());
  for (unsigned place = 0; place < kDigitCount; ++place) {
    auto& next = starts[place];
    std::exclusive_scan(next.begin(), next.end(), next.begin(), 0);
    for (const Keyed item : items) sorted[next[item.digit(place)]++] = item;
    items.swap(sorted);
  }
  return items;
}

void sortExactly(std::span<std::int32_t> indexes, std::span<const double> values) {
  const auto before = [values](int a, int b) {
    return values[a] < values[b] || (values[a] == values[b] && a < b);
  };
  if (!std::ranges::is_sorted(indexes, before)) std::ranges::sort(indexes, before);
}

}  // namespace

Indexes ascendingOrder(std::span<const double> values) {
  const int count = sizeOf(values);
  Indexes order = firstIndexes(count);
  if (count < kLeastForRadixSort) {
    sortExactly(order, values);
    return order;
  }
  const std::vector<Keyed> items = sortRoughly(values);
  int runStart = 0;
  for (int i = 0; i < count; ++i) {
    order[i] = items[i].index;
    if (i + 1 < count && items[i + 1].key == items[i].key) continue;
    if (i > runStart) sortExactly(std::span(order).subspan(runStart, i + 1 - runStart), values);
    runStart = i + 1;
  }
  return order;
}

void sortAndThin(Indexes& indexes) {
  std::ranges::sort(indexes);
  indexes.erase(std::ranges::unique(indexes).begin(), indexes.end());
}

}  // namespace goldpan
