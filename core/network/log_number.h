#pragma once

#include <algorithm>
#include <cmath>

#include "core/base/ties.h"

namespace goldpan {

// A number that is not negative, kept as its logarithm so that products cannot underflow.
class LogNumber {
 public:
  LogNumber() = default;
  explicit LogNumber(double value) : log_(std::log(value)) {}
  explicit operator double() const { return std::exp(log_); }
  friend double log(LogNumber number) { return number.log_; }

  LogNumber& operator*=(LogNumber other) {
    log_ += other.log_;
    return *this;
  }
  LogNumber& operator/=(LogNumber other) {
    log_ -= other.log_;
    return *this;
  }
  LogNumber& operator+=(LogNumber other) {
    const double low = std::min(log_, other.log_);
    log_ = std::max(log_, other.log_);
    if (low > -kInfinity) log_ += std::log1p(std::exp(low - log_));
    return *this;
  }
  auto operator<=>(const LogNumber& other) const = default;

 private:
  double log_ = -kInfinity;
};

}  // namespace goldpan
