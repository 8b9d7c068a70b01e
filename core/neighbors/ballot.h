#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "core/base/arrays.h"

namespace goldpan {

enum class VoteWeights : std::uint8_t { kUniform, kDistance };

// The training rows of a nearest-neighbour classifier, and how they vote.
struct Electorate {
  Matrix points;
  Indexes labels;
  Numbers weights;
  int classCount = 0;
  int neighborCount = 0;
  VoteWeights voteWeights = VoteWeights::kUniform;

  // With weights of 1 / distance, rows at distance 0 share the whole vote: the limit as it nears 0.
  double voteOf(int row, double distance, bool hasExactMatch) const {
    if (voteWeights == VoteWeights::kUniform) return weights[row];
    if (hasExactMatch) return distance == 0 ? weights[row] : 0;
    return weights[row] / distance;
  }
};

// Counts Euclidean neighbours' votes for one pixel, in any order.
class Ballot {
 public:
  explicit Ballot(const Electorate& electorate)
      : electorate_(electorate), totals_(electorate.classCount) {}

  void clear() {
    std::ranges::fill(totals_, 0);
    hasExactMatch_ = false;
  }

  void cast(int row, double squaredDistance) {
    if (weighsDistance() && squaredDistance == 0 && !hasExactMatch_) {
      clear();
      hasExactMatch_ = true;
    }
    totals_[electorate_.labels[row]] +=
        electorate_.voteOf(row, std::sqrt(squaredDistance), hasExactMatch_);
  }

  const Numbers& totals() const { return totals_; }

 private:
  bool weighsDistance() const { return electorate_.voteWeights == VoteWeights::kDistance; }

  const Electorate& electorate_;
  Numbers totals_;
  bool hasExactMatch_ = false;
};

}  // namespace goldpan
