#include "core/neighbors/sieve.h"

#include "core/base/algebra.h"
#include "core/neighbors/distance.h"
#include "core/neighbors/mixed_blocks.h"

namespace goldpan {
namespace {

FloatQuad loadFloats(const float* values) {
  FloatQuad quad;
  std::memcpy(&quad, values, sizeof quad);
  return quad;
}

bool isAny(Quad mask) {
  const auto halves = std::bit_cast<PairMask>(mask);
  return (halves[0] | halves[1]) != 0;
}

}  // namespace

Sieve::Sieve(const Matrix& points) : points_(points) {
  Matrix centered = points;
  center_ = centerColumns(centered, Numbers(points.rowCount(), 1));
  for (int column = 0; column < points.columnCount(); ++column) {
    if (isIndicator(points, column)) center_[column] = 0;
  }
  const auto [least, greatest] = std::ranges::minmax(centered.cells());
  if (greatest - least > 1e-150) scale_ = 1 / (greatest - least);
  const int blockLength = kPointsTogether * (points.columnCount() + 1);
  blocks_.resize(
      static_cast<std::size_t>((points.rowCount() + kPointsTogether - 1) / kPointsTogether) *
      blockLength);
  for (int row = 0; row < points.rowCount(); ++row) {
    float* own = &blocks_[row / kPointsTogether * blockLength + row % kPointsTogether];
    *own = static_cast<float>(shrink(points[row], own + kPointsTogether, kPointsTogether) / 2);
  }
}

double Sieve::shrink(std::span<const double> point, float* cells, int stride) const {
  double square = 0;
  for (int i = 0; i < sizeOf(point); ++i) {
    // Moving a far query in towards the points only brings it nearer to each.
    const double cell = std::clamp((point[i] - center_[i]) * scale_, -1e6, 1e6);
    cells[i * stride] = static_cast<float>(cell);
    square += cell * cell;
  }
  return square * (1 - (sizeOf(point) + 8) * 0x1p-22) - 1e-30;
}

// A row is within reach only if |x|² / 2 - q·x ≤ (reach - |q|²) / 2.
void Sieve::search(const Matrix& queries, int first, std::span<NearestSearch> searches) const {
  const int width = points_.columnCount();
  Floats cells(static_cast<std::size_t>(width) * kQueriesTogether);
  std::array<double, kQueriesTogether> squares{};
  std::array<float, kQueriesTogether> bars{};
  bars.fill(-std::numeric_limits<float>::infinity());
  const auto setBar = [&](int q) {
    bars[q] = static_cast<float>(
        std::min(1e30, (searches[q].reach() * scale_ * scale_ * (1 + 1e-6) - squares[q]) / 2));
  };
  for (int q = 0; q < sizeOf(searches); ++q) {
    squares[q] = shrink(queries[first + q], &cells[q], kQueriesTogether);
    setBar(q);
  }
  // An indicator is not centred, so most are 0 in every query, and add nothing.
  std::vector<std::pair<int, FloatQuad>> terms;
  for (int column = 0; column < width; ++column) {
    const FloatQuad own = loadFloats(&cells[column * kQueriesTogether]);
    if (isAny(own != 0)) terms.emplace_back((column + 1) * kPointsTogether, own);
  }
  const float* block = blocks_.data();
  for (int start = 0; start < points_.rowCount(); start += kPointsTogether) {
    std::array<FloatQuad, 2 * kQueriesTogether> scores{};
    for (int i = 0; i < sizeOf(scores); ++i) scores[i] = loadFloats(block + 4 * (i % 2));
    for (const auto& [offset, own] : terms) {
      for (int i = 0; i < sizeOf(scores); ++i)
        scores[i] -= loadFloats(block + offset + 4 * (i % 2)) * own[i / 2];
    }
    block += (width + 1) * kPointsTogether;
    Quad passes{};
    for (int i = 0; i < sizeOf(scores); ++i) passes |= scores[i] <= bars[i / 2];
    if (!isAny(passes)) [[likely]]
      continue;
    const auto flat = std::bit_cast<std::array<float, kPointsTogether * kQueriesTogether>>(scores);
    for (int i = 0; i < sizeOf(searches) * kPointsTogether; ++i) {
      const int q = i / kPointsTogether;
      const int row = start + i % kPointsTogether;
      if (flat[i] > bars[q] || row >= points_.rowCount()) continue;
      const double key = squaredDistance(queries[first + q], points_[row]);
      if (key <= searches[q].reach()) searches[q].offer(row, key);
      setBar(q);
    }
  }
}

}  // namespace goldpan
