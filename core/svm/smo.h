#pragma once

#include <functional>

#include "core/svm/kernel.h"

namespace goldpan {

// Every kind of support vector machine has this dual. With β = yα for a classifier,
//
//   maximise Σ βᵢ targetᵢ - ½ Σ Σ βᵢ βⱼ K(i, j),   lowᵢ ≤ βᵢ ≤ highᵢ,
//
// where each group of variables keeps the sum that it starts with.
struct DualProblem {
  // Each variable's point.
  Indexes points;
  Numbers betas;
  Numbers lows;
  Numbers highs;
  // The objective's slope along each variable: its target less Σ βⱼ K(i, j).
  Numbers slopes;
  // Where the second group starts. The ν machines have two.
  int groupEnd = 0;

  int size() const { return sizeOf(points); }
  void add(int point, double low, double high, double target);
  DualProblem restrictedTo(const Indexes& variables) const;
};

// One variable rises, and another falls by as much.
struct PairUpdate {
  // Of the whole problem.
  int rising;
  int falling;
  // The first's slope less the second's, and K(i, i) + K(j, j) - 2 K(i, j).
  double slopeGap;
  double curvature;
  double amount;
  // The slope that each group's free variables are heading for.
  Numbers levels;
};

struct SmoSettings {
  double tolerance = 1e-3;
  double maxIterations = 0;
  bool shrinks = true;
  // It gets so many of the first updates.
  int watchedCount = 0;
  std::function<void(const PairUpdate&)> onUpdate;
  std::function<void(double)> onProgress;
};

struct SmoOutcome {
  int iterations = 0;
  bool hasConverged = true;
  Numbers levels;
};

// Platt's sequential minimal optimisation, with the second-order choice of pairs of Fan, Chen and
// Lin (2005). The problem's slopes start as its targets, whatever its betas.
SmoOutcome solveDual(DualProblem& problem, const Matrix& points, const Kernel& kernel,
                     const SmoSettings& settings);

}  // namespace goldpan
