#pragma once

#include "core/base/value.h"

namespace goldpan {

// Turns the machines' decision values about one row into an answer.
class MachineVote {
 public:
  explicit MachineVote(const Value& structure);

  int answerWidth() const { return width_; }
  bool isRegression() const { return classes_.empty(); }
  // It has no vote among pairs.
  bool picksHighest() const { return voters_.size() < 2 || voters_.front().negative < 0; }
  // The class with the most wins among pairs, or with the highest value against the rest.
  int labelFor(std::span<const double> decisions);
  // The likeliest class is always that label.
  void answer(std::span<const double> decisions, std::span<double> answer);

 private:
  struct Voter {
    int positive;
    int negative;
    double steepness;
  };

  int width_;
  Indexes classes_;
  std::vector<Voter> voters_;
  Indexes wins_;
};

}  // namespace goldpan
