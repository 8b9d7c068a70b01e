#pragma once

#include <span>

#include "core/base/value.h"

// Scores of predictions. One that would divide by 0 is null.
namespace goldpan {

// Rows are the actual classes, and columns the predicted ones.
Matrix confusionOf(const Indexes& actual, const Indexes& predicted, const Numbers& weights,
                   int classCount);

// {accuracy, error, chanceAgreement, kappa, totalCost, perClass, macro, micro}. `costs` is laid out
// as the matrix is, or is empty where every mistake costs 1.
Value measureConfusion(const Matrix& confusion, double beta, const Numbers& costs);

// {mse, rmse, mae, r2, squaredError, spread}. Of several targets, R² is the mean of each one's.
Value measureErrors(const Matrix& actual, const Matrix& predicted, const Numbers& weights);

// The counts as the threshold falls through each distinct score, from above the highest.
struct Curves {
  Curves(std::span<const double> scores, const Indexes& isPositive, const Numbers& weights);

  // A tie is a diagonal step.
  Value area() const;
  // Each rise in recall counts at the precision that it reaches, with no interpolation.
  Value averagePrecision() const;

  // From the highest score; equal ones keep their order.
  Indexes order;
  // One fewer than the counts, whose first entries are 0.
  Numbers thresholds;
  Numbers truePositives{0};
  Numbers falsePositives{0};
};

}  // namespace goldpan
