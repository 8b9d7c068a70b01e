#include "core/data/row_sorter.h"

#include <algorithm>
#include <array>
#include <bit>

#include "core/base/batches.h"
#include "core/base/simd.h"

namespace goldpan {
namespace {

constexpr int kFewBits = 6;
constexpr int kFew = 1 << kFewBits;

}  // namespace

RowSorter::RowSorter(const Table& table)
    : table_(table), sorted_(table.rowCount()), spare_(table.rowCount()) {
  for (int feature = 0; feature < table.columnCount(); ++feature) {
    slots_.push_back(sizeOf(numericFeatures_));
    if (!table.columns[feature].isNominal()) numericFeatures_.push_back(feature);
  }
}

SortedItems RowSorter::sort(const RowSet& rows, int feature) {
  const std::span<const Ranked> all = ordering(rows, feature);
  const int missingRank = table_.columns[feature].ranking->missingRank;
  std::size_t knownCount = all.size();
  while (knownCount > 0 && all[knownCount - 1].rank == missingRank) --knownCount;
  return {.known = all.first(knownCount), .missing = all.subspan(knownCount)};
}

// Goes through the table's own rankings, writing each entry and advancing past those of these rows.
void RowSorter::presort(RowSet& rows) const {
  Indexes items(table_.rowCount(), -1);
  for (int i = 0; i < rows.count(); ++i) items[rows.items()[i].row] = i;
  rows.makeRoomForOrderings(sizeOf(numericFeatures_));
  Ranked* next = rows.orderings_.get();
  for (const int feature : numericFeatures_) {
    const auto read = [itemOf = items.data(),
                       sorted = table_.columns[feature].ranking->sorted.data()](int i) {
      return Ranked{itemOf[sorted[i].index], sorted[i].rank};
    };
    inBatches(sizeOf(items), read, [&next](Ranked entry) {
      *next = entry;
      next += static_cast<int>(entry.index >= 0);
    });
  }
}

std::span<const Ranked> RowSorter::ordering(const RowSet& rows, int feature) {
  const Ranking& ranking = *table_.columns[feature].ranking;
  const std::size_t count = rows.count();
  if (rows.orderingCount_ > 0) return rows.orderings().subspan(slots_[feature] * count, count);
  if (rows.isWholeTable_) return ranking.sorted;
  if (count <= kFew) {
    sortFew(rows.items(), ranking);
  } else {
    sortByDigits(rows.items(), ranking);
  }
  return std::span(sorted_).first(count);
}

// An item's place is the number of keys below its own. Counting takes no branches.
void RowSorter::sortFew(std::span<const WeightedRow> items, const Ranking& ranking) {
  const int count = sizeOf(items);
  std::array<std::int32_t, kFew + 3> keys;  // NOLINT: only what is written is read
  for (int i = 0; i < count; ++i) keys[i] = ranking.ranks[items[i].row] << kFewBits | i;
  std::fill_n(keys.begin() + count, 3, 0);
  for (int i = 0; i < count; i += 4) {
    const Quad four = loadQuad(&keys[i]);
    Quad places{};
    for (int other = 0; other < count; ++other) places -= keys[other] < four;
    for (int lane = 0; lane < std::min(4, count - i); ++lane) {
      sorted_[places[lane]] = {.index = i + lane, .rank = four[lane] >> kFewBits};
    }
  }
}

// A radix sort of one or two digits, the lower first. Short digits keep the counting cheap.
void RowSorter::sortByDigits(std::span<const WeightedRow> items, const Ranking& ranking) {
  const int count = sizeOf(items);
  const int bits = std::bit_width(static_cast<unsigned>(ranking.missingRank));
  const int lowBits = (1 << bits) <= count ? 0 : bits / 2;
  const int lowMask = (1 << lowBits) - 1;
  starts_.assign(lowMask + 1 + (ranking.missingRank >> lowBits) + 1, 0);
  std::int32_t* lowStarts = starts_.data();
  std::int32_t* highStarts = lowStarts + lowMask + 1;
  Ranked* entries = spare_.data();
  inBatches(
      count,
      [items, ranks = ranking.ranks.data()](int i) { return Ranked{i, ranks[items[i].row]}; },
      [=, next = entries](Ranked entry) mutable {
        *next++ = entry;
        if (lowBits > 0) ++lowStarts[entry.rank & lowMask];
        ++highStarts[entry.rank >> lowBits];
      });
  const auto scatter = [&](std::int32_t* starts, std::int32_t* end, int shift, int mask) {
    std::exclusive_scan(starts, end, starts, 0);
    inBatches(
        count, [from = spare_.data()](int i) { return from[i]; },
        [=, to = sorted_.data()](Ranked entry) {
          to[starts[entry.rank >> shift & mask]++] = entry;
        });
  };
  if (lowBits > 0) {
    scatter(lowStarts, highStarts, 0, lowMask);
    sorted_.swap(spare_);
  }
  scatter(highStarts, starts_.data() + starts_.size(), lowBits, -1);
}

}  // namespace goldpan
