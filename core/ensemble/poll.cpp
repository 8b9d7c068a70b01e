#include "core/ensemble/poll.h"

#include "core/base/sort.h"

namespace goldpan {

Poll::Poll(int rowCount, int answerWidth, Combination combination)
    : combination_(combination), credits_(rowCount, answerWidth), weights_(rowCount) {}

void Poll::ask(const Member& member, const Matrix& rows, std::span<const std::int32_t> places) {
  const auto creditTo = [&](int i) {
    const int row = places.empty() ? i : places[i];
    weights_[row] += member.weight;
    return [credits = credits_[row]](int place, double amount) { credits[place] += amount; };
  };
  if (combination_ == Combination::kHardVote) {
    const Indexes labels = member.predictor->classify(rows);
    for (int i = 0; i < sizeOf(labels); ++i) member.voteFor(labels[i], member.weight, creditTo(i));
    return;
  }
  Run quiet;
  Matrix answers = member.predictor->predict(rows, quiet);
  for (int i = 0; i < answers.rowCount(); ++i) member.vote(answers[i], combination_, creditTo(i));
  if (combination_ != Combination::kMedian) return;
  answers_.push_back(std::move(answers));
  memberWeights_.push_back(member.weight);
}

Matrix Poll::jointAnswers() const {
  if (combination_ == Combination::kMedian) return medians();
  Matrix joint = credits_;
  for (int row = 0; row < joint.rowCount(); ++row) {
    if (hasAnswerFor(row)) settle(joint[row], weights_[row], combination_);
  }
  return joint;
}

void Poll::settle(std::span<double> credits, double weight, Combination combination) {
  if (combination == Combination::kMean) {
    for (double& credit : credits) credit /= weight;
    return;
  }
  if (sum(credits) == 0) std::ranges::fill(credits, 1);
  normalize(credits);
}

// The least answer with half of the weight at or below it.
Matrix Poll::medians() const {
  Matrix joint(credits_.rowCount(), credits_.columnCount());
  const double half = tieKey(sum(memberWeights_) / 2);
  Numbers values(answers_.size());
  for (int row = 0; row < joint.rowCount(); ++row) {
    for (int target = 0; target < joint.columnCount(); ++target) {
      for (int member = 0; member < sizeOf(values); ++member)
        values[member] = answers_[member][row][target];
      double below = 0;
      for (const int member : ascendingOrder(values)) {
        joint[row][target] = values[member];
        below += memberWeights_[member];
        if (tieKey(below) >= half) break;
      }
    }
  }
  return joint;
}

}  // namespace goldpan
