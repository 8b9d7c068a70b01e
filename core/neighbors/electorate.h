#pragma once

#include <cstdint>

#include "core/base/arrays.h"

namespace goldpan {

enum class VoteWeights : std::uint8_t { kUniform, kDistance };

// The training rows of a nearest-neighbour model, and how they vote.
struct Electorate {
  Indexes labels;
  Numbers weights;
  int classCount = 0;
  // To regress: rows by targets.
  Matrix targets;
  // If this is 0, the neighbours are the rows whose squared distance is at most `reach`.
  int neighborCount = 0;
  double reach = 0;
  // The totals for a query with no neighbour.
  Numbers overall;
  VoteWeights voteWeights = VoteWeights::kUniform;

  bool isRegression() const { return targets.columnCount() > 0; }
  // With weights of 1 / distance, rows at distance 0 share the whole vote: the limit as it nears 0.
  double voteOf(int row, double distance, bool hasExactMatch) const {
    if (voteWeights == VoteWeights::kUniform) return weights[row];
    if (hasExactMatch) return distance == 0 ? weights[row] : 0;
    return weights[row] / distance;
  }
};

}  // namespace goldpan
