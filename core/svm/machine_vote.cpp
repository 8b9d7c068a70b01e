#include "core/svm/machine_vote.h"

#include "core/base/simd.h"

namespace goldpan {

MachineVote::MachineVote(const Value& structure)
    : width_(structure["answerWidth"].integer()),
      classes_(structure["classes"].indexes()),
      wins_(width_) {
  for (const Value& machine : structure["machines"].list()) {
    voters_.push_back({machine["positive"].integer(), machine["negative"].integer(),
                       machine["steepness"].number()});
  }
}

int MachineVote::labelFor(std::span<const double> decisions) {
  if (voters_.empty()) return classes_.front();
  if (voters_.front().negative < 0)
    return voters_[std::ranges::max_element(decisions) - decisions.begin()].positive;
  if (voters_.size() == 1) return decisions[0] > 0 ? voters_[0].positive : voters_[0].negative;
  for (const int label : classes_) wins_[label] = 0;
  for (int i = 0; i < sizeOf(voters_); ++i)
    ++wins_[decisions[i] > 0 ? voters_[i].positive : voters_[i].negative];
  return static_cast<int>(std::ranges::max_element(wins_) - wins_.begin());
}

// Pairs are coupled as by Price and others (1995): a class's probability is 1 over 1 plus the odds
// against it in each of its pairs.
void MachineVote::answer(std::span<const double> decisions, std::span<double> answer) {
  if (isRegression()) {
    std::ranges::copy(decisions, answer.begin());
    return;
  }
  std::ranges::fill(answer, 0);
  for (int i = 0; i < sizeOf(voters_); ++i) {
    const double logOdds = std::clamp(voters_[i].steepness * decisions[i], -300.0, 300.0);
    const Pair against = exponential(Pair{-logOdds, logOdds});
    answer[voters_[i].positive] += against[0];
    if (voters_[i].negative >= 0) answer[voters_[i].negative] += against[1];
  }
  for (double& share : answer) share = share > 0 ? 1 / (1 + share) : 0;
  const int label = labelFor(decisions);
  const int likeliest = winner(answer);
  if (voters_.empty()) answer[label] = 1;
  if (likeliest != label && !voters_.empty()) {
    std::swap(answer[label], answer[likeliest]);
    answer[label] *= 1 + 100 * kTieTolerance;
  }
  normalize(answer);
}

}  // namespace goldpan
