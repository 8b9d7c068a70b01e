#pragma once

#include <array>
#include <functional>
#include <memory>

#include "core/base/ties.h"
#include "core/model/predictor.h"

namespace goldpan {

// How the members' answers become one.
enum class Combination : std::uint8_t { kHardVote, kSoftVote, kMean, kMedian };
inline constexpr std::array<std::string_view, 4> kCombinationNames{"hard", "soft", "mean",
                                                                   "median"};

using LoadMember = std::function<std::unique_ptr<Predictor>(const Value& structure)>;

// One model of an ensemble.
struct Member {
  static constexpr int kNeitherSide = -1;

  // `saved` is {structure, weight, features, sides}, where no features means all of them.
  Member(const Value& saved, const LoadMember& load);

  // Gives `credit(place, amount)` this member's part of the joint answer.
  template <class Credit>
  void vote(std::span<const double> answer, Combination combination, Credit credit) const {
    if (combination == Combination::kHardVote) return voteFor(winner(answer), weight, credit);
    for (int place = 0; place < sizeOf(answer); ++place) {
      if (answer[place] != 0) voteFor(place, weight * answer[place], credit);
    }
  }

  template <class Credit>
  void voteFor(int label, double amount, Credit credit) const {
    if (sides.empty()) return credit(label, amount);
    for (int place = 0; place < sizeOf(sides); ++place) {
      if (sides[place] == label) credit(place, amount);
    }
  }

  // Over all of the ensemble's features.
  std::shared_ptr<const Predictor> predictor;
  double weight;
  // Of one that tells two groups of classes apart: which of its answers speaks for each class.
  Indexes sides;
};

}  // namespace goldpan
