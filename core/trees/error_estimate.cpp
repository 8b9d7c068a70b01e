#include "core/trees/error_estimate.h"

#include "core/base/normal.h"

namespace goldpan {

// Bisects for the z with that much of the normal curve above it.
ErrorEstimate::ErrorEstimate(double confidence, bool followsWeka)
    : confidence_(confidence), followsWeka_(followsWeka) {
  for (int bit = 0; bit < 50; ++bit) {
    const double higher = z_ + std::ldexp(4, -bit);
    if (upperTail(higher) >= confidence) z_ = higher;
  }
}

double ErrorEstimate::operator()(double errors, double weight) const {
  if (weight == 0) return 0;
  const double counted = errors + (followsWeka_ ? 0.5 : 0);
  if (errors >= 1) return counted >= weight ? weight : wilsonBound(counted, weight);
  const double withNone = weight * (1 - std::pow(confidence_, 1 / weight));
  const double withOne = weight <= 1 ? 1 : (*this)(1, weight);
  return withNone + errors * (withOne - withNone);
}

double ErrorEstimate::wilsonBound(double errors, double weight) const {
  const double zz = z_ * z_;
  const double spread = z_ * std::sqrt(errors * (1 - errors / weight) + zz / 4);
  return weight * (errors + zz / 2 + spread) / (weight + zz);
}

}  // namespace goldpan
