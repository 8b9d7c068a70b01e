#pragma once

#include <cmath>

#include "core/base/arrays.h"

namespace goldpan {

// Moves weights against their gradient: with momentum, or by Adam (Kingma and Ba 2015).
class Optimizer {
 public:
  struct Settings {
    bool isAdam = true;
    double rate = 0;
    double momentum = 0;
  };

  Optimizer(Settings settings, int weightCount)
      : settings_(settings), means_(weightCount), squares_(weightCount) {}

  void step(Numbers& weights, const Numbers& gradient) {
    if (settings_.isAdam) return stepByAdam(weights, gradient);
    for (int i = 0; i < sizeOf(weights); ++i) {
      means_[i] = settings_.momentum * means_[i] - settings_.rate * gradient[i] + kKeepsNormal;
      weights[i] += means_[i];
    }
  }

 private:
  // A dead neuron's averages would otherwise decay into subnormal numbers, which are slow.
  static constexpr double kKeepsNormal = 1e-100;

  void stepByAdam(Numbers& weights, const Numbers& gradient) {
    constexpr double kMeanDecay = 0.9;
    constexpr double kSquareDecay = 0.999;
    meanFade_ *= meanFade_ > kKeepsNormal ? kMeanDecay : 0;
    squareFade_ *= squareFade_ > kKeepsNormal ? kSquareDecay : 0;
    const double rate = settings_.rate * std::sqrt(1 - squareFade_) / (1 - meanFade_);
    for (int i = 0, count = sizeOf(weights); i < count; ++i) {
      means_[i] = kMeanDecay * means_[i] + (1 - kMeanDecay) * gradient[i] + kKeepsNormal;
      squares_[i] = kSquareDecay * squares_[i] + (1 - kSquareDecay) * gradient[i] * gradient[i] +
                    kKeepsNormal;
      weights[i] -= rate * means_[i] / (std::sqrt(squares_[i]) + 1e-8);
    }
  }

  Settings settings_;
  Numbers means_;
  Numbers squares_;
  double meanFade_ = 1;
  double squareFade_ = 1;
};

}  // namespace goldpan
