#include "core/cluster/row_pool.h"

namespace goldpan {

RowPool::RowPool(const Distances& distances, Indexes rows)
    : distances_(distances),
      rows_(std::move(rows)),
      blocks_(distances.hasSquares() ? size() : 0, distances.points().columnCount()),
      keys_(size() + PointBlocks::kBlockSize) {
  for (int slot = 0; slot < size() && distances.hasSquares(); ++slot)
    blocks_.put(slot, distances.points()[rows_[slot]]);
}

void RowPool::remove(int slot) {
  if (distances_.hasSquares()) blocks_.put(slot, distances_.points()[rows_.back()]);
  removeSlot(rows_, slot);
}

std::span<double> RowPool::keysFrom(int row, int begin, int end) {
  constexpr int kBlockSize = PointBlocks::kBlockSize;
  double* keys = keys_.data();
  if (distances_.hasSquares()) {
    const std::span<const double> query = distances_.points()[row];
    for (int block = begin / kBlockSize; block * kBlockSize < end; ++block) {
      const PointBlocks::Distances squares = blocks_.squaredDistances(block, query);
      for (int i = 0; i < kBlockSize; i += 2)
        storePair(keys + block * kBlockSize + i, loadPair(&squares[i]));
    }
  } else {
    for (int slot = begin; slot < end; ++slot) keys[slot] = distances_.key(row, rows_[slot]);
  }
  return {keys + begin, keys + end};
}

std::span<double> RowPool::distancesFrom(int row, int begin, int end) {
  const std::span<double> keys = keysFrom(row, begin, end);
  if (distances_.areEuclidean()) {
    changeInPairs(keys, [](Pair key) { return squareRoot(key); });
  } else {
    for (double& key : keys) key = distances_.distanceOf(key);
  }
  return keys;
}

}  // namespace goldpan
