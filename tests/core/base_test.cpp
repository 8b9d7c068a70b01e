#include <gtest/gtest.h>

#include <algorithm>

#include "core/base/select.h"
#include "core/base/simd.h"
#include "core/base/sort.h"
#include "core/base/ties.h"
#include "tests/core/support/tables.h"

namespace goldpan {
namespace {

Numbers awkwardValues(int count, Random& random) {
  const double offset = random.below(2) == 0 ? 0 : 1.7e12;
  const double unit = std::pow(10, random.below(60) - 30);
  const int distinct = 1 + random.below(2 * count);
  Numbers values(count);
  for (double& value : values) value = offset + unit * (random.below(distinct) - 3);
  return values;
}

TEST(Random, GivesThePublishedSplitMix64Sequence) {
  Random random(0);
  EXPECT_EQ(random.bits(), 0xe220a8397b1dcdafU);
  EXPECT_EQ(random.bits(), 0x6e789e6aa1b965f4U);
}

TEST(Random, DrawsFromTheStatedDistributions) {
  constexpr int kDraws = 20'000;
  Random random(1);
  double total = 0;
  double squares = 0;
  Numbers shares(4);
  for (int i = 0; i < kDraws; ++i) {
    const double value = random.normal();
    total += value;
    squares += value * value;
    shares[random.weighted(Numbers{0, 1, 1, 4})] += 1.0 / kDraws;
  }
  EXPECT_NEAR(total / kDraws, 0, 0.03);
  EXPECT_NEAR(squares / kDraws, 1, 0.03);
  EXPECT_EQ(shares[0] + shares[2], 0);
  EXPECT_NEAR(shares[1], 0.25, 0.01);
}

TEST(Sorting, EqualsAStableSort) {
  Random random(2);
  for (int round = 0; round < 60; ++round) {
    const Numbers values = awkwardValues(1 + random.below(900), random);
    Indexes expected = firstIndexes(sizeOf(values));
    std::ranges::stable_sort(expected, {}, [&](int i) { return values[i]; });
    EXPECT_EQ(ascendingOrder(values), expected);
    const int position = random.below(sizeOf(values));
    EXPECT_EQ(Selector().at(values, position), values[expected[position]]);
  }
}

TEST(Ties, HoldOnPaperAndGoToTheFirst) {
  EXPECT_EQ(winner(Numbers{0.3 - 0.2, 0.2 - 0.1}), 0);
  EXPECT_TRUE(hasTiedWinner(Numbers{0.3 - 0.2, 0.2 - 0.1}));
  EXPECT_EQ(winner(Numbers{1e-30, 1.00001e-30}), 1);
  EXPECT_LT(rankKey(0.2 - 0.1, 3), rankKey(0.3 - 0.2, 4));
}

TEST(Recorder, EndsALongTraceWithACut) {
  Recorder recorder;
  for (int i = 0; i < 2 * Recorder::kMaxSteps; ++i) recorder.record(Value::record());
  ASSERT_EQ(sizeOf(recorder.steps()), Recorder::kMaxSteps + 1);
  EXPECT_EQ(recorder.steps().back()["code"].text(), "trace.cut");
}

TEST(Events, HaveDistinctCodes) {
  std::vector<std::string_view> codes;
  for (const EventType* event : EventType::all()) codes.push_back(event->code());
  std::ranges::sort(codes);
  EXPECT_EQ(std::ranges::adjacent_find(codes), codes.end());
}

TEST(Simd, LogarithmOfOnePlusAgreesWithTheStandardLibrary) {
  for (const double x : {0.0, 1e-300, 1e-9, 0.1, 0.5, 0.99, 1.0})
    EXPECT_NEAR(logarithmOfOnePlus(both(x))[0], std::log1p(x), 1e-15 * x);
}

}  // namespace
}  // namespace goldpan
