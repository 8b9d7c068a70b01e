#include "core/trees/level_search.h"

#include <bit>

#include "core/base/sort.h"

namespace goldpan {
namespace {

// Up to so many members, every division is tried: always, and where ordering them is not exact.
constexpr int kMostByHand = 4;
constexpr int kMostForExhaustiveSearch = 10;

}  // namespace

void LevelSearch::gather(int feature) {
  const Column& column = scope_.column(feature);
  const int width = scope_.impurity.tallyWidth();
  feature_ = feature;
  const std::span<const WeightedRow> items = scope_.rows->items();
  const auto levelOf = [items, cells = column.values.data(), ifMissing = column.levelCount](int i) {
    const double cell = cells[items[i].row];
    return isMissing(cell) ? ifMissing : static_cast<int>(cell);
  };
  members_.clear();
  memberOfLevel_.resize(std::max(sizeOf(memberOfLevel_), column.levelCount + 1), -1);
  const auto admit = [&](int level) {
    if (memberOfLevel_[level] >= 0) return;
    memberOfLevel_[level] = sizeOf(members_);
    members_.push_back({.level = level, .start = sizeOf(members_) * width});
  };
  // Among many rows, taking every level is quicker than looking for those that occur.
  const bool takesAll = sizeOf(items) > 4 * column.levelCount;
  for (int i = 0; i < (takesAll ? column.levelCount + 1 : sizeOf(items)); ++i)
    admit(takesAll ? i : levelOf(i));
  tallies_.assign(members_.size() * width, 0);
  scope_.impurity.addByGroup(
      tallies_, items,
      [levelOf, memberOf = memberOfLevel_.data()](int i) { return memberOf[levelOf(i)]; },
      [members = members_.data(), &rows = *scope_.rows](int member, const WeightedRow& item) {
        members[member].size += rows.sizeOfItem(item);
      });
  for (const Member& member : members_) memberOfLevel_[member.level] = -1;
  std::erase_if(members_, [](const Member& member) { return member.size == 0; });
  std::ranges::sort(members_, {}, &Member::level);
  if (scope_.rules.spreadsMissing && isMissingLevel(members_.back())) members_.pop_back();

  takingPart_.assign(width, 0);
  size_ = 0;
  for (const Member& member : members_) {
    addTally(takingPart_, tallyOf(member));
    size_ += member.size;
  }
}

std::span<const double> LevelSearch::tallyOf(const Member& member) const {
  return std::span(tallies_).subspan(member.start, scope_.impurity.tallyWidth());
}

bool LevelSearch::isMissingLevel(const Member& member) const {
  return member.level == scope_.column(feature_).levelCount;
}

// As in C4.5, two branches with enough rows make a split legal.
std::optional<Split> LevelSearch::byEachLevel(int feature) {
  gather(feature);
  int largeCount = 0;
  double purity = 0;
  Numbers weights;
  for (const Member& member : members_) {
    if (isEnoughRows(member.size, scope_.rules.minRowsInLeaf)) ++largeCount;
    purity += scope_.impurity.purity(tallyOf(member));
    weights.push_back(tallyOf(member).back());
  }
  if (largeCount < 2) return std::nullopt;
  return Split{.test = {.kind = Test::Kind::kEachLevel,
                        .feature = feature,
                        .branchCount = scope_.column(feature).levelCount},
               .gain = scope_.gainOf(purity, scope_.impurity.purity(takingPart_)),
               .splitInformation = scope_.splitInformationOf(weights)};
}

std::optional<Split> LevelSearch::bestSubset(int feature, std::vector<Split>* weighed) {
  gather(feature);
  if (sizeOf(members_) < 2) return std::nullopt;
  startSubsets(weighed);
  const bool isRegression = scope_.rows->data().isRegression();
  Indexes outputs = firstIndexes(sizeOf(takingPart_) - 1);
  if (!isRegression) std::erase_if(outputs, [this](int label) { return takingPart_[label] == 0; });
  if (!isRegression && sizeOf(outputs) == 2) outputs.pop_back();

  const bool isOrderExact = sizeOf(outputs) == 1 && scope_.rules.minRowsInLeaf == 1;
  if (sizeOf(members_) <= (isOrderExact ? kMostByHand : kMostForExhaustiveSearch)) {
    tryEveryDivision();
  } else {
    for (const int output : outputs) tryPrefixes(output);
  }
  return std::move(best_);
}

std::optional<Split> LevelSearch::randomSubset(int feature, Random& random) {
  gather(feature);
  const int levelCount = sizeOf(members_) - (isMissingLevel(members_.back()) ? 1 : 0);
  if (levelCount < 2) return std::nullopt;
  startSubsets(nullptr);
  while (insideLevelCount_ == 0 || insideLevelCount_ == levelCount) {
    for (Member& member : members_) {
      if (random.below(2) == 0) toggle(member);
    }
  }
  weighSubset();
  return std::move(best_);
}

void LevelSearch::startSubsets(std::vector<Split>* weighed) {
  inside_.assign(takingPart_.size(), 0);
  outside_ = takingPart_;
  insideSize_ = 0;
  insideLevelCount_ = 0;
  bar_ = scope_.purityToBeat(scope_.impurity.purity(takingPart_));
  best_.reset();
  weighed_ = weighed;
}

void LevelSearch::toggle(Member& member) {
  member.isInside = !member.isInside;
  const int sign = member.isInside ? 1 : -1;
  addTally(inside_, tallyOf(member), sign);
  addTally(outside_, tallyOf(member), -sign);
  insideSize_ += sign * member.size;
  if (!isMissingLevel(member)) insideLevelCount_ += sign;
}

void LevelSearch::weighSubset() {
  const bool hasMissing = isMissingLevel(members_.back());
  const int levelCount = sizeOf(members_) - (hasMissing ? 1 : 0);
  if (insideLevelCount_ == 0 || insideLevelCount_ == levelCount) return;
  if (!isEnoughRows(std::min(insideSize_, size_ - insideSize_), scope_.rules.minRowsInLeaf)) return;
  const double purity = scope_.impurity.purity(inside_) + scope_.impurity.purity(outside_);
  if (purity <= bar_ && weighed_ == nullptr) return;

  // The lighter side is the one listed, so that levels this node never saw join the heavier.
  const bool listsInside = inside_.back() <= outside_.back();
  Test test{.kind = Test::Kind::kSubset, .feature = feature_, .branchCount = 2};
  test.missingBranch = scope_.usualMissingBranch(0, 1);
  if (hasMissing) test.missingBranch = members_.back().isInside == listsInside ? 0 : 1;
  for (const Member& member : std::span(members_).first(levelCount)) {
    if (member.isInside == listsInside) test.items.push_back(member.level);
  }
  Split split{.test = std::move(test),
              .gain = scope_.gainOf(purity, scope_.impurity.purity(takingPart_))};
  if (weighed_ != nullptr) weighed_->push_back(split);
  if (purity <= bar_) return;
  bar_ = purity + scope_.tolerance;
  best_ = std::move(split);
}

// In Gray's order, which moves one member at a time. The last stays outside, so that each division
// comes up once.
void LevelSearch::tryEveryDivision() {
  for (unsigned step = 1; step < 1U << (members_.size() - 1); ++step) {
    toggle(members_[std::countr_zero(step)]);
    weighSubset();
  }
}

// With two classes or one target, the best division is a prefix of the levels in order of a class's
// share or the target's mean (Breiman and others 1984). With more, each gives an order worth
// trying.
void LevelSearch::tryPrefixes(int output) {
  Numbers means;
  for (const Member& member : members_)
    means.push_back(tallyOf(member)[output] / tallyOf(member).back());
  const Indexes order = ascendingOrder(means);
  for (const int member : order) {
    toggle(members_[member]);
    weighSubset();
  }
  for (const int member : order) toggle(members_[member]);
}

}  // namespace goldpan
