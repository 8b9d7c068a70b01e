#include "core/cluster/judging/projection.h"

#include <algorithm>
#include <cmath>

#include "core/base/algebra.h"
#include "core/base/limits.h"

namespace goldpan {
namespace {

constexpr int kAxisCount = 2;

void orient(std::span<double> axis) {
  const double length = std::sqrt(dot(axis, axis));
  Numbers sizes;
  for (const double part : axis) sizes.push_back(std::abs(part));
  const double factor = length > 0 ? std::copysign(1 / length, axis[winner(sizes)]) : 0;
  for (double& part : axis) part *= factor;
}

// An axis with no spread of its own is only rounding, and is left at 0.
Eigenpairs leadingAxes(const Matrix& products, Numbers& shares) {
  Eigenpairs pairs = leadingEigenpairs(products, kAxisCount);
  double total = 0;
  for (int i = 0; i < products.rowCount(); ++i) total += products[i][i];
  for (int axis = 0; axis < kAxisCount; ++axis) {
    const bool isReal = pairs.values[axis] > 1e-12 * total;
    if (!isReal) std::ranges::fill(pairs.vectors[axis], pairs.values[axis] = 0);
    shares.push_back(isReal ? std::min(1.0, pairs.values[axis] / total) : 0);
  }
  return pairs;
}

Value describe(const Matrix& coordinates, const Numbers& shares) {
  return Value::record()
      .with("x", coordinates.pickRows(Indexes{0}).release())
      .with("y", coordinates.pickRows(Indexes{1}).release())
      .with("shares", shares);
}

}  // namespace

// It decomposes whichever is smaller: the columns' products, or the rows'.
Value principalComponents(const Table& table) {
  Matrix rows = table.toMatrix();
  kEquationLimit.check(std::min(rows.rowCount(), rows.columnCount()));
  const Numbers means = centerColumns(rows, Numbers(rows.rowCount(), 1));
  const bool isWide = rows.columnCount() > rows.rowCount();
  Numbers shares;
  Matrix axes =
      leadingAxes(isWide ? timesTranspose(rows, rows) : transposeTimes(rows, rows), shares).vectors;
  if (isWide) axes = product(axes, rows);
  for (int axis = 0; axis < kAxisCount; ++axis) orient(axes[axis]);
  Value result = describe(timesTranspose(axes, rows), shares).with("loadings", axes.cells());

  Numbers offsets(kAxisCount);
  for (int axis = 0; axis < kAxisCount; ++axis) {
    for (int i = 0; i < table.columnCount(); ++i) {
      const Scaling scaling = table.columns[i].scaling;
      axes[axis][i] /= scaling.scale;
      offsets[axis] -= axes[axis][i] * scaling.undo(means[i]);
    }
  }
  return std::move(result).with("axes", axes.cells()).with("offsets", offsets);
}

// Centring the halved squares by rows and by columns gives the points' dot products (Torgerson
// 1952).
Value placeByDistances(const Distances& distances) {
  const int count = distances.rowCount();
  kEquationLimit.check(count);
  Matrix products(count, count);
  for (int a = 0; a < count; ++a) {
    for (int b = 0; b < count; ++b) products[a][b] = -std::pow(distances.between(a, b), 2) / 2;
    const double mean = sum(products[a]) / count;
    for (double& cell : products[a]) cell -= mean;
  }
  centerColumns(products, Numbers(count, 1));
  Numbers shares;
  Eigenpairs pairs = leadingAxes(products, shares);
  for (int axis = 0; axis < kAxisCount; ++axis) {
    orient(pairs.vectors[axis]);
    for (double& part : pairs.vectors[axis]) part *= std::sqrt(pairs.values[axis]);
  }
  return describe(pairs.vectors, shares);
}

}  // namespace goldpan
