#include "core/bayes/bayes_error.h"

#include "core/base/normal.h"
#include "core/base/ties.h"

namespace goldpan {
namespace {

constexpr int kPointsForEachClass = 81;
constexpr double kDeviationsDrawn = 4;

double logHeightOf(const NormalClass& of, double x) {
  const double z = (x - of.mean) / of.deviation;
  return std::log(of.prior) + logPeakOf(of.deviation) - z * z / 2;
}

double massAbove(const NormalClass& of, double x) {
  return of.prior * upperTail((x - of.mean) / of.deviation);
}

// Where the curves cross, rising. In the first class's standard units, the logarithm of their ratio
// is a t² + b t + c.
Numbers crossingsOf(const NormalClass& first, const NormalClass& second) {
  const double ratio = first.deviation / second.deviation;
  const double a = (ratio * ratio - 1) / 2;
  const double b = -ratio * (second.mean - first.mean) / second.deviation;
  const double c = logHeightOf(first, first.mean) - logHeightOf(second, first.mean);
  const double discriminant = b * b - 4 * a * c;
  if (discriminant <= 0) return {};
  const double q = -(b + std::copysign(std::sqrt(discriminant), b)) / 2;
  Numbers crossings{c / q};
  if (a != 0) crossings.push_back(q / a);
  for (double& t : crossings) t = first.mean + t * first.deviation;
  std::ranges::sort(crossings);
  return crossings;
}

// Between crossings, the lighter class is the one in error.
double leastError(const NormalClass& first, const NormalClass& second, Numbers edges) {
  edges.push_back(kInfinity);
  double error = 0;
  double low = -kInfinity;
  for (const double high : edges) {
    error += std::min(massAbove(first, low) - massAbove(first, high),
                      massAbove(second, low) - massAbove(second, high));
    low = high;
  }
  return error;
}

}  // namespace

Value bayesError(NormalClass first, NormalClass second, std::optional<double> threshold) {
  const double total = first.prior + second.prior;
  first.prior /= total;
  second.prior /= total;
  const auto tailsAt = [&](double x) {
    const Numbers above{massAbove(first, x), massAbove(second, x)};
    return first.mean <= second.mean ? Numbers{above[0], second.prior - above[1]}
                                     : Numbers{first.prior - above[0], above[1]};
  };
  Numbers xs;
  for (const NormalClass& each : {first, second}) {
    for (int point = 0; point < kPointsForEachClass; ++point) {
      xs.push_back(each.mean + each.deviation * kDeviationsDrawn *
                                   (2.0 * point / (kPointsForEachClass - 1) - 1));
    }
  }
  const Numbers crossings = crossingsOf(first, second);
  Numbers candidates = crossings;
  candidates.insert(candidates.end(), {std::ranges::min(xs), std::ranges::max(xs)});
  const double best = std::ranges::min(candidates, {}, [&](double x) { return sum(tailsAt(x)); });
  const double chosen = threshold.value_or(best);
  xs.push_back(chosen);
  std::ranges::sort(xs);
  Numbers curves;
  for (const NormalClass& each : {first, second}) {
    for (const double x : xs) curves.push_back(std::exp(logHeightOf(each, x)));
  }
  return Value::record()
      .with("threshold", chosen)
      .with("error", sum(tailsAt(chosen)))
      .with("tails", tailsAt(chosen))
      .with("bestThreshold", best)
      .with("bayesError", leastError(first, second, crossings))
      .with("xs", xs)
      .with("curves", curves);
}

}  // namespace goldpan
