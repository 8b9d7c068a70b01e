#include "core/evaluate/significance.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace goldpan {
namespace {

constexpr double kZ = 1.959963984540054;

double sampleVariance(const Numbers& values) {
  const double mean = sum(values) / sizeOf(values);
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  return squares / std::max(1, sizeOf(values) - 1);
}

}  // namespace

Numbers shareInterval(double share, double count) {
  const double middle = 2 * count * share + kZ * kZ;
  const double reach = kZ * std::sqrt(kZ * kZ + 4 * count * share * (1 - share));
  const double whole = 2 * (count + kZ * kZ);
  return {std::clamp((middle - reach) / whole, 0.0, share),
          std::clamp((middle + reach) / whole, share, 1.0)};
}

Numbers rootMeanInterval(double mean, const Numbers& squares, double count) {
  const double reach = kZ * std::sqrt(sampleVariance(squares) / count);
  return {std::sqrt(std::max(0.0, mean - reach)), std::sqrt(mean + reach)};
}

// For whole degrees, the distribution is a finite series in the cosine of this angle.
double twoTailedChance(double t, int degrees) {
  const double angle = std::atan(std::abs(t) / std::sqrt(degrees));
  const double cosine = std::cos(angle);
  const bool isOdd = degrees % 2 == 1;
  double series = 0;
  double term = isOdd ? cosine : 1;
  for (int power = degrees % 2; power <= degrees - 2; power += 2) {
    series += term;
    term *= cosine * cosine * (power + 1) / (power + 2);
  }
  series *= std::sin(angle);
  return std::max(0.0, 1 - (isOdd ? 2 * (angle + series) / std::numbers::pi : series));
}

Value pairedTest(const Numbers& differences, double overlap) {
  const int count = sizeOf(differences);
  const double mean = sum(differences) / count;
  const double variance = sampleVariance(differences);
  const bool areAlike = variance <= 1e-24 * mean * mean;
  const double t = mean / std::sqrt((1.0 / count + overlap) * variance);
  Value chance;
  if (count > 1) chance = areAlike ? static_cast<double>(mean == 0) : twoTailedChance(t, count - 1);
  return Value::record()
      .with("difference", mean)
      .with("variance", areAlike ? 0 : variance)
      .with("t", areAlike ? Value() : t)
      .with("degrees", count - 1)
      .with("p", chance);
}

}  // namespace goldpan
