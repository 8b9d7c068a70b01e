#include <gtest/gtest.h>

#include <algorithm>

#include "core/data/holdout.h"
#include "core/data/row_sorter.h"
#include "tests/core/support/tables.h"

namespace goldpan {
namespace {

void expectSorted(RowSorter& sorter, const RowSet& rows, int feature) {
  const Numbers& cells = rows.data().features.columns[feature].values;
  Numbers expected;
  for (const WeightedRow& item : rows.items()) {
    if (!isMissing(cells[item.row])) expected.push_back(cells[item.row]);
  }
  std::ranges::sort(expected);
  const SortedItems sorted = sorter.sort(rows, feature);
  Numbers found;
  for (const Ranked entry : sorted.known) found.push_back(cells[rows.items()[entry.index].row]);
  EXPECT_EQ(found, expected);
  EXPECT_EQ(sizeOf(sorted.missing), rows.count() - sizeOf(expected));
}

TEST(RowSet, StaysInOrderHoweverItIsDividedOrSorted) {
  Random random(22);
  for (int round = 0; round < 40; ++round) {
    Dataset data = randomDataset(
        {.rows = 1 + random.below(900), .grid = round % 2 * 9, .missingShare = 0.1}, random);
    rankColumns(data.features);
    RowSorter sorter(data.features);
    RowSet rows(data,
                indexesWhere(data.rowCount(), [&](int /*row*/) { return random.below(4) > 0; }));
    if (round % 3 > 0) sorter.presort(rows);
    const bool isInTwo = round % 4 < 2;
    Indexes branches(rows.count());
    for (int& branch : branches) branch = isInTwo ? random.below(2) : random.below(3) - 1;
    double size = 0;
    for (const RowSet& part : isInTwo ? rows.divideInTwo(branches, true)
                                      : rows.divide(branches, Numbers{0.25, 0.75, 0}, true)) {
      expectSorted(sorter, part, round % 5 % 2);
      size += part.size();
    }
    EXPECT_NEAR(size, rows.count(), 1e-9);
  }
}

TEST(Holdout, TakesItsShareOfEachClass) {
  Indexes labels(90);
  std::fill_n(labels.begin(), 30, 1);
  const Dataset data = datasetOf({numeric(Numbers(90))}, labels);
  Random random(23);
  const Holdout holdout = holdOut(data, firstIndexes(90), 1.0 / 3, random);
  EXPECT_EQ(std::ranges::count(pick(labels, holdout.heldOut), 0), 20);
  EXPECT_EQ(std::ranges::count(pick(labels, holdout.heldOut), 1), 10);
  EXPECT_EQ(holdout.kept, without(firstIndexes(90), holdout.heldOut));
  EXPECT_EQ(sizeOf(holdOut(data, firstIndexes(90), 1, random).kept), 1);
}

}  // namespace
}  // namespace goldpan
