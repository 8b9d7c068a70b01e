#include "core/data/row_set.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "core/base/batches.h"

namespace goldpan {

RowSet::RowSet(const Dataset& data, const Indexes& rows)
    : data_(&data), isWholeTable_(sizeOf(rows) == data.rowCount()) {
  items_.reserve(rows.size());
  const bool hasLabels = !data.isRegression();
  for (const int row : rows)
    items_.push_back({data.weights[row], row, hasLabels ? data.labels[row] : 0});
}

double RowSet::size() const {
  if (!hasFractions_) return count();
  double total = 0;
  for (const WeightedRow& item : items_) total += sizeOfItem(item);
  return total;
}

std::vector<RowSet> RowSet::divide(std::span<const std::int32_t> branches,
                                   std::span<const double> shares, bool staysSorted) const {
  // Rows that go everywhere come first in each part, so that each has the same place in all.
  const auto spreadCount = static_cast<int>(std::ranges::count(branches, kEveryBranch));
  Indexes ends(shares.size(), spreadCount);
  Indexes places(items_.size());
  for (int i = 0, spread = 0; i < count(); ++i) {
    places[i] = branches[i] == kEveryBranch ? spread++ : ends[branches[i]]++;
  }

  std::vector<RowSet> parts;
  parts.reserve(shares.size());
  for (int branch = 0; branch < sizeOf(shares); ++branch) {
    RowSet& part = parts.emplace_back(RowSet(*data_));
    part.hasFractions_ = hasFractions_ || spreadCount > 0;
    if (spreadCount == 0 || shares[branch] > 0) part.items_.resize(ends[branch]);
  }
  for (int i = 0; i < count(); ++i) {
    if (branches[i] != kEveryBranch) {
      parts[branches[i]].items_[places[i]] = items_[i];
      continue;
    }
    for (int branch = 0; branch < sizeOf(shares); ++branch) {
      if (shares[branch] == 0) continue;
      WeightedRow& fraction = parts[branch].items_[places[i]] = items_[i];
      fraction.weight *= shares[branch];
    }
  }

  if (staysSorted && orderingCount_ > 0) handDownOrderings(places, branches, shares, parts);
  return parts;
}

// Writes each item to both sides and advances one: the side is a coin toss to a branch predictor.
std::vector<RowSet> RowSet::divideInTwo(Indexes branches, bool staysSorted) const {
  const int secondCount = std::reduce(branches.begin(), branches.end());
  std::vector<RowSet> parts;
  parts.reserve(2);
  for (const int partCount : {count() - secondCount, secondCount}) {
    RowSet& part = parts.emplace_back(RowSet(*data_));
    part.hasFractions_ = hasFractions_;
    part.items_.resize(partCount + 1);
  }
  // Each branch becomes the item's new place, with the side as its lowest bit.
  std::int32_t* places = branches.data();
  WeightedRow* firstItems = parts[0].items_.data();
  WeightedRow* secondItems = parts[1].items_.data();
  for (int i = 0, seconds = 0; const WeightedRow item : items_) {
    const int side = places[i];
    firstItems[i - seconds] = secondItems[seconds] = item;
    places[i] = (i - seconds + side * (2 * seconds - i)) << 1 | side;
    seconds += side;
    ++i;
  }
  for (RowSet& part : parts) part.items_.pop_back();
  if (!staysSorted || orderingCount_ == 0) return parts;

  for (RowSet& part : parts) part.makeRoomForOrderings(orderingCount_);
  Ranked* first = parts[0].orderings_.get();
  Ranked* second = parts[1].orderings_.get();
  const Ranked* entries = orderings_.get();
  inBatches(
      count() * orderingCount_,
      [=](int i) { return Ranked{places[entries[i].index], entries[i].rank}; },
      [&](Ranked placed) {
        const int side = placed.index & 1;
        const auto moved = std::bit_cast<std::uint64_t>(Ranked{placed.index >> 1, placed.rank});
        std::memcpy(first, &moved, sizeof moved);
        std::memcpy(second, &moved, sizeof moved);
        first += 1 - side;
        second += side;
      });
  return parts;
}

void RowSet::makeRoomForOrderings(int orderingCount) {
  orderingCount_ = orderingCount;
  // One spare, as entries are written before it is known whether they stay.
  // NOLINTNEXTLINE(modernize-avoid-c-arrays)
  orderings_ = std::make_unique_for_overwrite<Ranked[]>(items_.size() * orderingCount + 1);
}

std::span<const Ranked> RowSet::orderings() const {
  return {orderings_.get(), items_.size() * orderingCount_};
}

void RowSet::handDownOrderings(const Indexes& places, std::span<const std::int32_t> branches,
                               std::span<const double> shares, std::span<RowSet> parts) const {
  std::vector<Ranked*> ends;
  for (RowSet& part : parts) {
    part.makeRoomForOrderings(orderingCount_);
    ends.push_back(part.orderings_.get());
  }
  for (const Ranked entry : orderings()) {
    const Ranked moved{.index = places[entry.index], .rank = entry.rank};
    if (branches[entry.index] != kEveryBranch) {
      *ends[branches[entry.index]]++ = moved;
      continue;
    }
    for (int branch = 0; branch < sizeOf(shares); ++branch) {
      if (shares[branch] > 0) *ends[branch]++ = moved;
    }
  }
}

}  // namespace goldpan
