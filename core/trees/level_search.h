#pragma once

#include <optional>

#include "core/base/random.h"
#include "core/trees/split.h"

namespace goldpan {

// Finds a node's split on a nominal feature. Each gives nothing if there is no legal one.
class LevelSearch {
 public:
  explicit LevelSearch(const SplitScope& scope) : scope_(scope) {}

  std::optional<Split> byEachLevel(int feature);
  // Of equal subsets the first wins. `weighed`, if given, gets every legal one that was tried.
  std::optional<Split> bestSubset(int feature, std::vector<Split>* weighed);
  std::optional<Split> randomSubset(int feature, Random& random);

 private:
  // A level that the node's rows have, or else the rows that lack one.
  struct Member {
    int level = 0;
    double size = 0;
    // Where its tally starts.
    int start = 0;
    bool isInside = false;
  };

  void gather(int feature);
  std::span<const double> tallyOf(const Member& member) const;
  bool isMissingLevel(const Member& member) const;

  void startSubsets(std::vector<Split>* weighed);
  void toggle(Member& member);
  void weighSubset();
  void tryEveryDivision();
  void tryPrefixes(int output);

  const SplitScope& scope_;
  int feature_ = 0;
  // In order of level, with the missing rows last if they take part.
  std::vector<Member> members_;
  Indexes memberOfLevel_;
  Numbers tallies_;
  Numbers takingPart_;
  double size_ = 0;

  // The subset in hand, and the best so far.
  Numbers inside_;
  Numbers outside_;
  double insideSize_ = 0;
  int insideLevelCount_ = 0;
  double bar_ = 0;
  std::optional<Split> best_;
  std::vector<Split>* weighed_ = nullptr;
};

}  // namespace goldpan
