#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>

#include "core/base/arrays.h"

namespace goldpan {

enum class Criterion : std::uint8_t { kGini, kEntropy };

// A node's cost is its weight w times its impurity. For both criteria that follows from a sum
// with one term for each class count c, so moving a row across a split changes just two terms.

// w (1 - Σ (c/w)²) = w - Σ c² / w
struct Gini {
  static double term(double count) { return count * count; }
  static double cost(double weight, double terms) { return weight - terms / weight; }
};

// -w Σ (c/w) log₂(c/w) = w log₂ w - Σ c log₂ c
class Entropy {
 public:
  // Whole counts up to `mostLookedUp` come from a table.
  explicit Entropy(int mostLookedUp) {
    for (int count = 0; count <= mostLookedUp; ++count) table_.push_back(compute(count));
  }

  double term(double count) const {
    const auto whole = static_cast<int>(std::clamp<double>(count, 0, sizeOf(table_) - 1));
    return whole == count ? table_[whole] : compute(count);
  }
  double cost(double weight, double terms) const { return term(weight) - terms; }

 private:
  static double compute(double count) { return count > 0 ? count * std::log2(count) : 0; }

  Numbers table_;
};

class Impurity {
 public:
  Impurity(Criterion criterion, int rowCount)
      : criterion_(criterion), entropy_(criterion == Criterion::kEntropy ? rowCount : 0) {}

  // One run-time switch into a kernel that is compiled for each criterion.
  template <class Kernel>
  auto dispatch(Kernel kernel) const {
    return criterion_ == Criterion::kGini ? kernel(Gini()) : kernel(entropy_);
  }

  double cost(std::span<const double> counts) const {
    return dispatch([counts](const auto& measure) {
      double terms = 0;
      for (const double count : counts) terms += measure.term(count);
      return std::max(0.0, measure.cost(sum(counts), terms));
    });
  }

  double of(std::span<const double> counts) const { return cost(counts) / sum(counts); }

 private:
  Criterion criterion_;
  Entropy entropy_;
};

}  // namespace goldpan
