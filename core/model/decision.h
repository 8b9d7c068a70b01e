#pragma once

#include <span>

#include "core/base/ties.h"

namespace goldpan {

// How probabilities become a class. By default, the likeliest wins.
struct Decision {
  static constexpr int kNoClass = -1;

  // Actual by predicted classes. If any, the class of the least expected cost wins.
  Numbers costs;
  // If any, this class wins exactly where its probability reaches the threshold.
  int positive = kNoClass;
  double threshold = 0;

  bool isPlain() const { return costs.empty() && positive == kNoClass; }

  // The shares need only be in proportion to the probabilities.
  int operator()(std::span<const double> shares) const {
    if (positive != kNoClass && tieKey(shares[positive] / sum(shares)) >= tieKey(threshold))
      return positive;
    int best = positive == 0 && sizeOf(shares) > 1 ? 1 : 0;
    double greatest = meritOf(best, shares);
    for (int label = best + 1; label < sizeOf(shares); ++label) {
      const double merit = meritOf(label, shares);
      if (label == positive || merit <= greatest) continue;
      best = label;
      greatest = merit;
    }
    return best;
  }

  Indexes operator()(const Matrix& answers) const {
    if (isPlain()) return winners(answers);
    Indexes labels(answers.rowCount());
    for (int row = 0; row < answers.rowCount(); ++row) labels[row] = (*this)(answers[row]);
    return labels;
  }

 private:
  double meritOf(int label, std::span<const double> shares) const {
    if (costs.empty()) return tieKey(shares[label]);
    double cost = 0;
    for (int actual = 0; actual < sizeOf(shares); ++actual) {
      cost += shares[actual] * costs[actual * sizeOf(shares) + label];
    }
    return cost < 0 ? tieKey(-cost) : -tieKey(cost);
  }
};

}  // namespace goldpan
