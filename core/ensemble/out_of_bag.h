#pragma once

#include "core/ensemble/poll.h"

namespace goldpan {

// Scores an ensemble by asking each member only about the rows that it did not learn from.
class OutOfBag {
 public:
  OutOfBag(const Dataset& data, const Matrix& rows, Combination combination, std::uint64_t seed);

  // `counts` says how often each row was in its sample.
  void add(const Member& member, const Indexes& counts, bool permutesFeatures);

  // {error, rowCount}, over the rows that some member left out. Null if there is none.
  Value score() const;
  // How much a member's error rises, on average, when a feature is shuffled among the rows that it
  // left out (Breiman 2001). Null if none was measured.
  Value permutationImportances() const;

 private:
  double errorOf(const Matrix& answers, const Indexes& rows) const;

  const Dataset& data_;
  const Matrix& rows_;
  Poll poll_;
  Random random_;
  Numbers rises_;
  int permutedCount_ = 0;
};

}  // namespace goldpan
