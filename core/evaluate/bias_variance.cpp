#include "core/evaluate/bias_variance.h"

#include <algorithm>

#include "core/evaluate/nearest_rows.h"

namespace goldpan {

Value splitError(const Dataset& data, const Indexes& rows, const Matrix& predicted) {
  const Matrix actual =
      data.isRegression() ? data.targets : Matrix({data.labels.begin(), data.labels.end()}, 1);
  const auto lossOf = [&](std::span<const double> a, std::span<const double> b) {
    double squares = 0;
    for (int i = 0; i < sizeOf(a); ++i) squares += (a[i] - b[i]) * (a[i] - b[i]);
    return data.isRegression() ? squares / sizeOf(a) : static_cast<double>(squares > 0);
  };
  std::vector<Indexes> turns(data.rowCount());
  for (int turn = 0; turn < sizeOf(rows); ++turn) {
    turns[std::ranges::lower_bound(data.rowIds, rows[turn]) - data.rowIds.begin()].push_back(turn);
  }
  const std::vector<Indexes> nearest = nearestRows(data, firstIndexes(data.rowCount()), 1);

  // Two independent draws differ, on average, by twice their variance. For the noise, a row and its
  // nearest neighbour stand in for two draws at one spot.
  Numbers errors;
  double variances = 0;
  double noises = 0;
  for (int row = 0; row < data.rowCount(); ++row) {
    const int count = sizeOf(turns[row]);
    if (count < 2) continue;
    double& error = errors.emplace_back();
    for (int i = 0; i < count; ++i) {
      const auto own = predicted[turns[row][i]];
      error += lossOf(own, actual[row]) / count;
      for (int j = 0; j < i; ++j)
        variances += lossOf(own, predicted[turns[row][j]]) / (count * (count - 1.0));
    }
    noises += lossOf(actual[row], actual[nearest[row].front()]) / 2;
  }
  const double count = std::max(1, sizeOf(errors));
  const double error = sum(errors) / count;
  const double variance = std::min(error, variances / count);
  const double noise = std::min(error - variance, noises / count);
  return Value::record()
      .with("error", error)
      .with("bias", error - variance - noise)
      .with("variance", variance)
      .with("noise", noise);
}

}  // namespace goldpan
