#pragma once

#include "core/ensemble/member.h"

namespace goldpan {

// Gathers members' answers about some rows.
class Poll {
 public:
  Poll(int rowCount, int answerWidth, Combination combination);

  // `places` says which of the poll's rows each of `rows` is; none means all of them, in order.
  void ask(const Member& member, const Matrix& rows, std::span<const std::int32_t> places = {});

  bool hasAnswerFor(int row) const { return weights_[row] > 0; }
  Matrix jointAnswers() const;

  // Turns what members credited into an answer. Classes that got nothing at all are equally likely.
  static void settle(std::span<double> credits, double weight, Combination combination);

 private:
  Matrix medians() const;

  Combination combination_;
  Matrix credits_;
  // Of the members that answered each row.
  Numbers weights_;
  // For a median, which is always over all rows: each member's answers and weight.
  std::vector<Matrix> answers_;
  Numbers memberWeights_;
};

}  // namespace goldpan
