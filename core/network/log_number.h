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
  static LogNumber fromLog(double logarithm) {
    LogNumber number;
    number.log_ = logarithm;
    return number;
  }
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

inline LogNumber totalOf(std::span<const LogNumber> numbers) {
  LogNumber total;
  for (const LogNumber number : numbers) total += number;
  return total;
}

// Each over their total.
inline Numbers sharesOf(std::span<const LogNumber> numbers) {
  const LogNumber total = totalOf(numbers);
  Numbers shares;
  shares.reserve(numbers.size());
  for (LogNumber number : numbers) shares.push_back(static_cast<double>(number /= total));
  return shares;
}

}  // namespace goldpan
