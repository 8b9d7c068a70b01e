#include "core/svm/kernel.h"

#include "core/base/algebra.h"

namespace goldpan {

Kernel Kernel::from(const Value& saved) {
  return {static_cast<Kind>(saved["kind"].integer()), saved["gamma"].number(),
          saved["degree"].integer(), saved["coef0"].number()};
}

Value Kernel::save() const {
  return Value::record()
      .with("kind", static_cast<int>(kind))
      .with("gamma", gamma)
      .with("degree", degree)
      .with("coef0", coef0);
}

void Kernel::finish(std::span<double> measures) const {
  if (kind == Kind::kRbf) {
    changeInPairs(measures, [scale = -gamma](Pair square) { return exponential(scale * square); });
  } else if (kind == Kind::kSigmoid) {
    changeInPairs(measures, [this](Pair dot) { return hyperbolicTangent(gamma * dot + coef0); });
  } else if (kind == Kind::kPolynomial) {
    changeInPairs(measures, [this](Pair dot) {
      const Pair base = gamma * dot + coef0;
      Pair power = base;
      for (int times = 1; times < degree; ++times) power *= base;
      return greater(lesser(power, both(1e200)), both(-1e200));
    });
  }
}

double Kernel::withItself(std::span<const double> point) const {
  double value = kind == Kind::kRbf ? 0 : dot(point, point);
  finish({&value, 1});
  return value;
}

void Kernel::fill(std::span<const double> query, const MixedBlocks& points,
                  std::span<double> values) const {
  if (kind == Kind::kRbf) {
    points.squaredDistances(query, values);
  } else {
    points.dots(query, values);
  }
  finish(values);
}

}  // namespace goldpan
