#pragma once

#include <cstdint>

#include "core/base/value.h"
#include "core/neighbors/mixed_blocks.h"

namespace goldpan {

struct Kernel {
  enum class Kind : std::uint8_t { kLinear, kPolynomial, kRbf, kSigmoid };

  static Kernel from(const Value& saved);
  Value save() const;

  // Turns squared distances, for RBF, or else dot products into the kernel's values.
  void finish(std::span<double> measures) const;
  double withItself(std::span<const double> point) const;
  // Against each point. `values` has room for every slot.
  void fill(std::span<const double> query, const MixedBlocks& points,
            std::span<double> values) const;

  Kind kind = Kind::kRbf;
  double gamma = 1;
  int degree = 3;
  double coef0 = 0;
};

}  // namespace goldpan
