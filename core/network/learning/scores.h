#pragma once

#include <cstdint>

#include "core/network/learning/cases.h"

namespace goldpan {

enum class Score : std::uint8_t { kBic, kBdeu, kK2, kLogLikelihood };

// How well arcs suit complete cases, in natural logarithms; higher is better. A graph's score is
// the sum of its families'.
class Scorer {
 public:
  // `sampleSize` is how many rows BDeu's prior is worth.
  Scorer(const Cases& cases, Score score, double sampleSize = 1);

  double of(const Network& graph) const;
  // A family is a node's parents, and then the node.
  double of(const Indexes& family) const;
  // With each candidate in turn as one more parent. Minus infinity where the table would be huge.
  Numbers withEach(const Indexes& family, const Indexes& candidates) const;
  // For a step: {nodes, score} and, if they are few, the counts.
  Value describe(const Indexes& family) const;

  double totalWeight() const { return totalWeight_; }
  // Gains closer than this tie. They are small differences of sums that grow with the rows.
  double slack() const;

 private:
  double ofCounts(const Numbers& counts, int stateCount) const;

  const Cases& cases_;
  Score score_;
  double sampleSize_;
  double totalWeight_;
};

}  // namespace goldpan
