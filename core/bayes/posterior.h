#pragma once

#include "core/model/additive.h"
#include "core/model/class_scores.h"

// What every naive Bayes classifier shares.
namespace goldpan {

// Stands for the logarithm of 0. It is finite, and below any sum of real logarithms.
inline constexpr double kLogOfZero = -1e30;

inline double logOf(double probability) {
  return probability > 0 ? std::log(probability) : kLogOfZero;
}

inline Numbers logPriorsOf(Numbers classWeights) {
  normalize(classWeights);
  for (double& prior : classWeights) prior = logOf(prior);
  return classWeights;
}

inline const StepEvent<Numbers> kPriorsStep{"bayes.priors", {"counts"}};

// Its scores are the logarithms of prior times likelihood.
class PosteriorPredictor : public AdditivePredictor {
 public:
  explicit PosteriorPredictor(const Numbers& logPriors)
      : AdditivePredictor(logPriors, sizeOf(logPriors)) {}

 protected:
  // Where every class has a factor of 0, the priors decide.
  void conclude(std::span<double> scores, std::span<double> answer) const override {
    const bool isImpossible = highestOf(scores) <= kLogOfZero / 2;
    std::ranges::copy(isImpossible ? std::span<const double>(start()) : scores, answer.begin());
    softmax(answer);
  }
};

}  // namespace goldpan
