#pragma once

#include "core/trees/split.h"

// The two sides of a threshold as it sweeps through a node's rows, one class for each criterion.
// `move` takes a row from "no" to "yes". `mayExceed` is a quick test that never misses a purity
// above the bar. The tallies are scratch space.
namespace goldpan {

// Rounding can leave nothing but noise to rows far lighter than the rest.
inline bool isNoise(double weight, double rest) { return weight <= 1e-10 * rest; }

class GiniSides {
 public:
  GiniSides(std::span<double> yes, std::span<double> no)
      : yes_(yes.data()), no_(no.data()), yesWeight_(yes.back()), noWeight_(no.back()) {
    for (int label = 0; label + 1 < sizeOf(yes); ++label) {
      yesSquares_ += yes[label] * yes[label];
      noSquares_ += no[label] * no[label];
    }
  }

  void move(const WeightedRow& item) {
    const double weight = item.weight;
    const double yes = yes_[item.label];
    const double no = no_[item.label];
    yesSquares_ += weight * (yes + (yes_[item.label] = yes + weight));
    noSquares_ -= weight * (no + (no_[item.label] = no - weight));
    yesWeight_ += weight;
    noWeight_ -= weight;
  }
  double yesWeight() const { return yesWeight_; }
  // Multiplied out, as division is slow.
  bool mayExceed(double bar) const {
    return yesSquares_ * noWeight_ + noSquares_ * yesWeight_ >= bar * yesWeight_ * noWeight_;
  }
  double purity() const {
    return yesSquares_ / yesWeight_ +
           (isNoise(noWeight_, yesWeight_) ? 0 : std::min(noSquares_ / noWeight_, noWeight_));
  }

 private:
  double* yes_;
  double* no_;
  double yesWeight_;
  double noWeight_;
  double yesSquares_ = 0;
  double noSquares_ = 0;
};

// Weights that are whole numbers index the table of terms with no rounding or check.
template <class Count>
class EntropySides {
 public:
  EntropySides(const SplitScope& scope, std::span<Count> yes, std::span<Count> no)
      : term_(scope.impurity.entropyTerms()),
        yes_(yes.data()),
        no_(no.data()),
        yesWeight_(yes.back()),
        noWeight_(no.back()) {
    for (int label = 0; label + 1 < sizeOf(yes); ++label)
      terms_ += term_(yes[label]) + term_(no[label]);
  }

  [[gnu::always_inline]] void move(const WeightedRow& item) {
    const auto weight = static_cast<Count>(item.weight);
    const Count yes = yes_[item.label];
    const Count no = no_[item.label];
    terms_ += (term_(yes + weight) + term_(no - weight)) - (term_(yes) + term_(no));
    yes_[item.label] = yes + weight;
    no_[item.label] = no - weight;
    yesWeight_ += weight;
    noWeight_ -= weight;
  }
  double yesWeight() const { return yesWeight_; }
  static bool mayExceed(double /*bar*/) { return true; }
  double purity() const { return terms_ - term_(yesWeight_) - term_(noWeight_); }

 private:
  const EntropyTerms& term_;
  Count* yes_;
  Count* no_;
  Count yesWeight_;
  Count noWeight_;
  double terms_ = 0;
};

// The usual regression, whose sums can stay in registers.
class OneTargetSides {
 public:
  OneTargetSides(const SplitScope& scope, std::span<double> yes, std::span<double> no)
      : targets_(scope.rows->data().targets.cells().data()),
        mean_(scope.impurity.means()[0]),
        yes_(yes[0]),
        yesWeight_(yes[1]),
        all_(yes[0] + no[0]),
        weight_(yes[1] + no[1]) {}

  void move(const WeightedRow& item) {
    yes_ += item.weight * (targets_[item.row] - mean_);
    yesWeight_ += item.weight;
  }
  double yesWeight() const { return yesWeight_; }
  bool mayExceed(double bar) const {
    const double noWeight = weight_ - yesWeight_;
    return !(yes_ * yes_ * noWeight + (all_ - yes_) * (all_ - yes_) * yesWeight_ <
             bar * yesWeight_ * noWeight);
  }
  double purity() const {
    const double noWeight = weight_ - yesWeight_;
    return yes_ * yes_ / yesWeight_ +
           (isNoise(noWeight, yesWeight_) ? 0 : (all_ - yes_) * (all_ - yes_) / noWeight);
  }

 private:
  const double* targets_;
  double mean_;
  double yes_;
  double yesWeight_;
  double all_;
  double weight_;
};

class SquaredErrorSides {
 public:
  SquaredErrorSides(const SplitScope& scope, std::span<double> yes, std::span<double> no)
      : impurity_(scope.impurity), yes_(yes), all_(no) {
    addTally(all_, yes);
  }

  void move(const WeightedRow& item) { impurity_.add(yes_, item); }
  double yesWeight() const { return yes_.back(); }
  static bool mayExceed(double /*bar*/) { return true; }
  double purity() const {
    const int targetCount = sizeOf(yes_) - 1;
    double yesSquares = 0;
    double noSquares = 0;
    for (int i = 0; i < targetCount; ++i) {
      yesSquares += yes_[i] * yes_[i];
      noSquares += (all_[i] - yes_[i]) * (all_[i] - yes_[i]);
    }
    const double noWeight = all_.back() - yesWeight();
    return (yesSquares / yesWeight() +
            (isNoise(noWeight, yesWeight()) ? 0 : noSquares / noWeight)) /
           targetCount;
  }

 private:
  const Impurity& impurity_;
  std::span<double> yes_;
  std::span<double> all_;
};

}  // namespace goldpan
