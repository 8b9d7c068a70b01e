#include "core/cluster/soft/mixture.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numbers>

#include "core/base/limits.h"
#include "core/cluster/clustering.h"
#include "core/cluster/soft/row_batches.h"

namespace goldpan {
namespace {

constexpr double kRelativeFloor = 1e-6;

// Turns each row's logarithms into shares of 1, and returns the weighted sum of their totals'.
double normalizeLogs(const RowBatch& batch, Matrix& lines) {
  Numbers highest(RowBatch::kSize, -kInfinity);
  Numbers totals(RowBatch::kSize);
  for (int i = 0; i < lines.rowCount(); ++i) combineInPairs(batch.cut(highest), lines[i], greater);
  for (int i = 0; i < lines.rowCount(); ++i) {
    // Products of smaller shares would be subnormal, which is slow.
    combineInPairs(batch.cut(lines[i]), highest, [](Pair log, Pair top) {
      return where(log - top > -200, exponential(log - top));
    });
    addMultiple(batch.cut(totals), 1, lines[i]);
  }
  for (int row = 0; row < sizeOf(batch.weights()); ++row) {
    highest[row] += std::log(totals[row]);
    totals[row] = 1 / totals[row];
  }
  for (int i = 0; i < lines.rowCount(); ++i)
    combineInPairs(batch.cut(lines[i]), totals, std::multiplies());
  return dot(batch.weights(), highest);
}

}  // namespace

Mixture::Mixture(const Dataset& data, CovarianceType type, Matrix means, double variance)
    : data_(&data),
      type_(type),
      floors_(variancesOf(data)),
      shares_(means.rowCount(), 1.0 / means.rowCount()),
      means_(std::move(means)) {
  if (!isDiagonal()) kEquationLimit.check(means_.columnCount());
  kCellLimit.check(1.0 * means_.rowCount() *
                   std::max(data.rowCount(), sizeOf(emptyCovariance().cells())));
  for (double& floor : floors_) floor = floor > 1e-250 ? kRelativeFloor * floor : 0;
  Matrix covariance = emptyCovariance();
  for (int i = 0; i < means_.columnCount(); ++i) diagonalOf(covariance, i) = variance;
  covariances_.assign(means_.rowCount(), covariance);
  factorize();
}

void Mixture::factorize() {
  whitenings_ = covariances_;
  for (Matrix& each : whitenings_) {
    if (isDiagonal())
      changeInPairs(each.all(), [](Pair variance) { return 1 / squareRoot(variance); });
    if (!isDiagonal()) each = whitening(std::move(each));
  }
}

Mixture::Sweep Mixture::emptySweep() const {
  return {.weights = Numbers(shares_.size()),
          .gaps = Matrix(means_.rowCount(), means_.columnCount()),
          .products = {shares_.size(), emptyCovariance()}};
}

// The logarithm of its share times its density.
void Mixture::logHeights(RowBatch& batch, int component, std::span<double> heights) const {
  const Matrix& whiten = whitenings_[component];
  double peak =
      std::log(shares_[component]) - means_.columnCount() * std::log(2 * std::numbers::pi) / 2;
  for (int i = 0; i < means_.columnCount(); ++i) peak += std::log(diagonalOf(whiten, i));
  std::ranges::fill(heights, peak);
  batch.measureFrom(means_[component]);
  // From the last column back, as each is overwritten by a mix of itself and those before.
  for (int i = means_.columnCount() - 1; i >= 0; --i) {
    const double own = diagonalOf(whiten, i);
    for (int j = 0; j < i && !isDiagonal(); ++j)
      addMultiple(batch.gaps(i), whiten[i][j] / own, batch.gaps(j));
    combineInPairs(heights, batch.gaps(i), [half = own * own / 2](Pair height, Pair gap) {
      return greater(height - half * gap * gap, both(-1e200));
    });
  }
}

void Mixture::accumulate(RowBatch& batch, Matrix& shares, Sweep& sweep) const {
  Numbers pulls(RowBatch::kSize);
  for (int component = 0; component < means_.rowCount(); ++component) {
    const std::span<double> own = batch.cut(shares[component]);
    sweep.weights[component] += dot(own, batch.weights());
    combineInPairs(own, batch.weights(), std::multiplies());
    batch.measureFrom(means_[component]);
    for (int i = 0; i < means_.columnCount(); ++i) {
      sweep.gaps[component][i] += dot(own, batch.gaps(i));
      std::ranges::copy(own, pulls.begin());
      combineInPairs(batch.cut(pulls), batch.gaps(i), std::multiplies());
      for (int j = isDiagonal() ? i : 0; j <= i; ++j)
        sweep.products[component][isDiagonal() ? 0 : i][j] += dot(batch.gaps(j), pulls);
    }
  }
}

Mixture::Sweep Mixture::expect(bool keepsMemberships) const {
  Sweep sweep = emptySweep();
  sweep.memberships = Matrix(keepsMemberships ? data_->rowCount() : 0, means_.rowCount());
  Matrix lines(means_.rowCount(), RowBatch::kSize);
  for (RowBatch batch(*data_); batch.next();) {
    for (int component = 0; component < means_.rowCount(); ++component)
      logHeights(batch, component, batch.cut(lines[component]));
    sweep.logLikelihood += normalizeLogs(batch, lines);
    batch.copyOut(lines, sweep.memberships);
    accumulate(batch, lines, sweep);
  }
  return sweep;
}

Mixture::Sweep Mixture::sumsFor(const Indexes& labels) const {
  Sweep sweep = emptySweep();
  int row = 0;
  for (RowBatch batch(*data_); batch.next();) {
    Matrix lines(means_.rowCount(), RowBatch::kSize);
    for (int i = 0; i < sizeOf(batch.weights()); ++i) lines[labels[row++]][i] = 1;
    accumulate(batch, lines, sweep);
  }
  return sweep;
}

void Mixture::maximize(const Sweep& sweep) {
  const int width = means_.columnCount();
  const double total = sum(sweep.weights);
  Matrix pooled = emptyCovariance();
  for (int component = 0; component < means_.rowCount(); ++component) {
    // A component that has lost all of its rows stays where it is.
    const double weight = std::max(sweep.weights[component], 1e-15 * total);
    shares_[component] = weight / total;
    Numbers move(width);
    addMultiple(move, 1 / weight, sweep.gaps[component]);
    addMultiple(means_[component], 1, move);
    Matrix& covariance = covariances_[component] = sweep.products[component];
    for (int i = 0; i < width; ++i) {
      for (int j = 0; j < i && !isDiagonal(); ++j)
        covariance[j][i] = covariance[i][j] = covariance[i][j] / weight - move[i] * move[j];
      double& variance = diagonalOf(covariance, i);
      variance = std::max(0.0, variance / weight - move[i] * move[i]) + floors_[i];
    }
    if (type_ == CovarianceType::kSpherical)
      std::ranges::fill(covariance.all(), sum(covariance.cells()) / width);
    // A constant column tells nothing, whatever its variance is taken to be.
    for (int i = 0; i < width; ++i) {
      if (floors_[i] == 0 && (type_ != CovarianceType::kSpherical || sum(floors_) == 0))
        diagonalOf(covariance, i) += kRelativeFloor;
    }
    addMultiple(pooled.all(), shares_[component], covariance.cells());
  }
  if (type_ == CovarianceType::kTied) std::ranges::fill(covariances_, pooled);
  factorize();
}

Numbers Mixture::covariancesInOriginalUnits() const {
  const auto scaleOf = [this](int column) { return data_->features.columns[column].scaling.scale; };
  Numbers cells;
  for (const Matrix& covariance : covariances_) {
    for (int i = 0; i < covariance.rowCount(); ++i) {
      for (int j = 0; j < covariance.columnCount(); ++j)
        cells.push_back(covariance[i][j] * scaleOf(j) * scaleOf(isDiagonal() ? j : i));
    }
  }
  return cells;
}

bool Mixture::isSingular() const {
  return std::ranges::any_of(whitenings_, [this](const Matrix& whiten) {
    return std::ranges::any_of(firstIndexes(sizeOf(floors_)), [&](int i) {
      return std::pow(diagonalOf(whiten, i), 2) * floors_[i] > 0.05;
    });
  });
}

int Mixture::parameterCount() const {
  const int count = means_.rowCount();
  const int width = means_.columnCount();
  const int triangle = isDiagonal() ? 0 : width * (width + 1) / 2;
  const std::array ofCovariances{count * triangle, triangle, count * width, count};
  return count - 1 + count * width + ofCovariances[static_cast<int>(type_)];
}

}  // namespace goldpan
