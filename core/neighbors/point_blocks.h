#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "core/base/arrays.h"
#include "core/base/simd.h"

namespace goldpan {

// Points stored a block at a time, column by column, so that SIMD lanes measure a whole block at
// once. Each lane adds in the order that squaredDistance does, and so gets the same bits.
class PointBlocks {
 public:
  static constexpr int kBlockSize = 16;
  using Distances = std::array<double, kBlockSize>;

  // Every slot starts vacant: infinitely far from everything.
  PointBlocks(int slotCount, int dimensions)
      : dimensions_(dimensions),
        blockCount_((slotCount + kBlockSize - 1) / kBlockSize),
        cells_(static_cast<std::size_t>(blockCount_) * kBlockSize * dimensions, kInfinity) {}

  explicit PointBlocks(const Matrix& points)
      : PointBlocks(points.rowCount(), points.columnCount()) {
    for (int row = 0; row < points.rowCount(); ++row) put(row, points[row]);
  }

  int blockCount() const { return blockCount_; }

  void put(int slot, std::span<const double> point) {
    for (int i = 0; i < dimensions_; ++i) cells_[start(slot) + i * kBlockSize] = point[i];
  }

  void vacate(int slot) { cells_[start(slot)] = kInfinity; }

  Distances squaredDistances(int block, std::span<const double> query) const {
    std::array<Pair, kBlockSize / 2> totals{};
    const double* cell = &cells_[start(block * kBlockSize)];
    for (const double coordinate : query) {
      for (Pair& total : totals) {
        const Pair gap = loadPair(cell) - coordinate;
        total += gap * gap;
        cell += 2;
      }
    }
    return std::bit_cast<Distances>(totals);
  }

  // A bit for each. A vacant slot is within no reach.
  static unsigned slotsWithin(const Distances& squares, double reach) {
    const Pair bar = lesser(both(reach), both(std::numeric_limits<double>::max()));
    PairMask bits{};
    for (int i = 0; i < kBlockSize; i += 2)
      bits |= (loadPair(&squares[i]) <= bar) & PairMask{1 << i, 2 << i};
    return static_cast<unsigned>(bits[0] | bits[1]);
  }

  // Those of vacant slots mean nothing.
  Distances dots(int block, std::span<const double> query) const {
    std::array<Pair, kBlockSize / 2> totals{};
    const double* cell = &cells_[start(block * kBlockSize)];
    for (const double coordinate : query) {
      for (Pair& total : totals) {
        total += loadPair(cell) * coordinate;
        cell += 2;
      }
    }
    return std::bit_cast<Distances>(totals);
  }

  // Calls visit(slot, squared distance) for the first `count` slots.
  template <class Visit>
  void forEachDistance(std::span<const double> query, int count, Visit visit) const {
    for (int slot = 0; slot < count;) {
      const int first = slot;
      const Distances squares = squaredDistances(slot / kBlockSize, query);
      for (const int last = std::min(count, first + kBlockSize); slot < last; ++slot) {
        visit(slot, squares[slot - first]);
      }
    }
  }

 private:
  int start(int slot) const {
    return slot / kBlockSize * kBlockSize * dimensions_ + slot % kBlockSize;
  }

  int dimensions_;
  int blockCount_;
  Numbers cells_;
};

}  // namespace goldpan
