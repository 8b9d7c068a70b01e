#pragma once

#include "core/cluster/distances.h"
#include "core/neighbors/point_blocks.h"

namespace goldpan {

// Some rows, packed in slots, so that one row can be measured against many at once.
class RowPool {
 public:
  RowPool(const Distances& distances, Indexes rows);
  explicit RowPool(const Distances& distances)
      : RowPool(distances, firstIndexes(distances.rowCount())) {}

  const Indexes& rows() const { return rows_; }
  int size() const { return sizeOf(rows_); }
  // The last row takes its slot.
  void remove(int slot);

  // To the slots from `begin` up to `end`. Each call overwrites the last one's.
  std::span<double> keysFrom(int row, int begin, int end);
  std::span<double> keysFrom(int row) { return keysFrom(row, 0, size()); }
  std::span<double> distancesFrom(int row, int begin, int end);
  std::span<double> distancesFrom(int row) { return distancesFrom(row, 0, size()); }

 private:
  const Distances& distances_;
  Indexes rows_;
  PointBlocks blocks_;
  Numbers keys_;
};

// Keeps a list by slot in step with a pool's.
template <class Item>
void removeSlot(std::vector<Item>& items, int slot) {
  items[slot] = items.back();
  items.pop_back();
}

}  // namespace goldpan
