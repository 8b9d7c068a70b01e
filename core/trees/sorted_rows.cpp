#include "core/trees/sorted_rows.h"

#include <algorithm>

#include "core/base/limits.h"
#include "core/base/sort.h"

namespace goldpan {
namespace {

static_assert(kRowLimit.most < (1U << 22U) && kClassLimit.most < (1U << 10U),
              "Entry must hold them");

std::vector<SortedRows::Entry> sortColumn(const Numbers& values, const Indexes& labels) {
  const Indexes order = ascendingOrder(values);
  std::vector<SortedRows::Entry> entries(order.size());
  int rank = 0;
  for (int i = 0; i < sizeOf(order); ++i) {
    if (i > 0 && values[order[i]] != values[order[i - 1]]) ++rank;
    entries[i] = {.row = static_cast<std::uint32_t>(order[i]),
                  .label = static_cast<std::uint32_t>(labels[order[i]]),
                  .rank = rank};
  }
  return entries;
}

// Writes each item to both sides and advances one: the side is a coin toss to a branch predictor.
template <class Item, class GoesFirst>
int partitionStably(std::span<Item> items, std::vector<Item>& spare, GoesFirst goesFirst) {
  Item* first = items.data();
  Item* second = spare.data();
  for (const Item item : items) {
    const int isFirst = goesFirst(item);
    *first = item;
    *second = item;
    first += isFirst;
    second += 1 - isFirst;
  }
  std::copy(spare.data(), second, first);
  return static_cast<int>(first - items.data());
}

}  // namespace

SortedRows::SortedRows(const Dataset& data)
    : rows_(firstIndexes(data.rowCount())), spareRows_(rows_.size()), spareEntries_(rows_.size()) {
  for (const Column& column : data.features.columns) {
    orderings_.push_back(column.isNominal() ? std::vector<Entry>()
                                            : sortColumn(column.values, data.labels));
  }
}

int SortedRows::partition(Stretch node, const std::vector<std::uint8_t>& goesFirst) {
  const std::uint8_t* marks = goesFirst.data();
  for (std::vector<Entry>& ordering : orderings_) {
    if (ordering.empty()) continue;
    partitionStably(std::span(ordering).subspan(node.start, node.count), spareEntries_,
                    [marks](Entry entry) { return marks[entry.row]; });
  }
  return partitionStably(std::span(rows_).subspan(node.start, node.count), spareRows_,
                         [marks](int row) { return marks[row]; });
}

}  // namespace goldpan
