#include "core/svm/kernel_grid.h"

#include "core/base/algebra.h"

namespace goldpan {
namespace {

// Enough for 13 digits. An RBF's Chebyshev coefficients fall as exp(-n² / 4γr²) over a half width
// r.
double nodesNeeded(const Kernel& kernel, double halfWidth) {
  if (kernel.kind == Kernel::Kind::kRbf) return 10 + 11 * std::sqrt(kernel.gamma) * halfWidth;
  if (kernel.kind == Kernel::Kind::kSigmoid) return kInfinity;
  return kernel.degree + 1;
}

// Nodes by pixels, in the barycentric form.
Matrix interpolation(const Numbers& nodes, const Numbers& pixels) {
  Matrix shares(sizeOf(nodes), sizeOf(pixels));
  Numbers own(nodes.size());
  for (int pixel = 0; pixel < sizeOf(pixels); ++pixel) {
    const auto hit = std::ranges::find(nodes, pixels[pixel]) - nodes.begin();
    for (int node = 0; node < sizeOf(nodes); ++node) {
      const double weight =
          (node % 2 == 0 ? 1 : -1) * (node == 0 || node + 1 == sizeOf(nodes) ? 0.5 : 1);
      own[node] = hit < sizeOf(nodes) ? static_cast<double>(node == hit)
                                      : weight / (pixels[pixel] - nodes[node]);
    }
    normalize(own);
    for (int node = 0; node < sizeOf(nodes); ++node) shares[node][pixel] = own[node];
  }
  return shares;
}

// Positions by points: one column's part of the squared distance, or of the dot product.
Matrix partsAlong(const GridAxis& axis, const Kernel& kernel, const Matrix& points) {
  Matrix parts(sizeOf(axis.values), points.rowCount());
  if (axis.column == GridAxis::kNoColumn) return parts;
  Numbers coordinates(points.rowCount());
  for (int point = 0; point < points.rowCount(); ++point)
    coordinates[point] = points[point][axis.column];
  for (int position = 0; position < parts.rowCount(); ++position) {
    std::ranges::copy(coordinates, parts[position].begin());
    changeInPairs(parts[position],
                  [value = axis.values[position], isRbf = kernel.kind == Kernel::Kind::kRbf](
                      Pair own) { return isRbf ? (own - value) * (own - value) : own * value; });
  }
  return parts;
}

Matrix sumsAt(const Grid& grid, const Kernel& kernel, const Matrix& points, const Numbers& betas) {
  Numbers held(points.rowCount());
  for (int column = 0; column < points.columnCount(); ++column) {
    if (column == grid.x.column || column == grid.y.column) continue;
    addMultiple(held, 1, partsAlong({column, {grid.base[column]}}, kernel, points)[0]);
  }
  Matrix across = partsAlong(grid.x, kernel, points);
  Matrix down = partsAlong(grid.y, kernel, points);
  for (int y = 0; y < down.rowCount(); ++y) addMultiple(down[y], 1, held);
  if (kernel.kind == Kernel::Kind::kRbf) {
    for (Matrix* factors : {&across, &down}) {
      kernel.finish(factors->all());
      // Products of smaller ones would be subnormal, which is slow.
      changeInPairs(factors->all(), [](Pair factor) { return where(factor > 1e-140, factor); });
    }
    for (int x = 0; x < across.rowCount(); ++x)
      std::ranges::transform(across[x], betas, across[x].begin(), std::multiplies());
    return timesTranspose(down, across);
  }
  Matrix sums(down.rowCount(), across.rowCount());
  Numbers values(points.rowCount());
  for (int y = 0; y < down.rowCount(); ++y) {
    for (int x = 0; x < across.rowCount(); ++x) {
      std::ranges::transform(down[y], across[x], values.begin(), std::plus());
      kernel.finish(values);
      sums[y][x] = dot(values, betas);
    }
  }
  return sums;
}

}  // namespace

Matrix kernelSumsOn(const Grid& grid, const Kernel& kernel, const Matrix& points,
                    const Numbers& betas) {
  const Numbers& pixels = grid.x.values;
  if (betas.empty()) return {sizeOf(grid.y.values), sizeOf(pixels)};
  const double half = (pixels.back() - pixels.front()) / 2;
  const double needed = nodesNeeded(kernel, std::abs(half));
  if (2 * needed > sizeOf(pixels)) return sumsAt(grid, kernel, points, betas);
  Grid coarse = grid;
  Numbers& nodes = coarse.x.values = Numbers(static_cast<int>(needed));
  for (int node = 0; node < sizeOf(nodes); ++node) {
    nodes[node] =
        pixels.front() + half * (1 - std::cos(std::numbers::pi * node / (sizeOf(nodes) - 1)));
  }
  return product(sumsAt(coarse, kernel, points, betas), interpolation(nodes, pixels));
}

}  // namespace goldpan
