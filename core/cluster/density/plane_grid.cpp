#include "core/cluster/density/plane_grid.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

#include "core/base/disjoint_sets.h"
#include "core/cluster/clustering.h"

namespace goldpan {
namespace {

// A neighbour is at most this many cells away, and the grid has a margin as wide.
constexpr int kReach = 2;
constexpr double kMostCellsForEachRow = 30;

Pair spotOf(const Matrix& points, int row) {
  return Pair{points[row][0], points.columnCount() > 1 ? points[row][1] : 0};
}

double squaredLength(Pair gap) { return (gap * gap)[0] + (gap * gap)[1]; }

// The rows lie in slots, cell by cell and line by line.
class PlaneGrid {
 public:
  PlaneGrid(const Matrix& points, const Numbers& weights, DensityRule rule, Pair corner, Pair size,
            double side)
      : width_(static_cast<int>(size[0])),
        leastWeight_(rule.leastWeight),
        reach_(std::pow(rule.eps * (1 + kTieTolerance), 2)),
        starts_(static_cast<std::size_t>(size[0] * size[1]) + 2),
        slots_(points.rowCount()) {
    Indexes cells(points.rowCount());
    for (int row = 0; row < points.rowCount(); ++row) {
      const Pair place = (spotOf(points, row) - corner) / side + kReach;
      cells[row] = static_cast<int>(place[1]) * width_ + static_cast<int>(place[0]);
    }
    for (const int cell : cells) ++starts_[cell + 2];
    filled_ = indexesWhere(sizeOf(starts_) - 2, [this](int cell) { return starts_[cell + 2] > 0; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (int row = 0; row < points.rowCount(); ++row)
      slots_[starts_[cells[row] + 1]++] = {spotOf(points, row), weights[row], row};
  }

  DenseGroups findGroups() {
    for (const int cell : filled_) markCores(cell);
    DisjointSets sets(sizeOf(slots_));
    // Most far cells are joined by then through the near ones, and need no measuring.
    for (const int ring : {1, kReach}) {
      for (const int cell : filled_) joinRing(cell, ring, sets);
    }
    DenseGroups groups{Indexes(slots_.size(), kNoise), Indexes(slots_.size())};
    for (const int cell : filled_) {
      for (const Slot& slot : coresIn(cell)) {
        groups.isCore[slot.row] = 1;
        groups.labels[slot.row] = sets.find(starts_[cell]);
      }
    }
    groups.count = 1 + std::ranges::max(renumber(groups.labels, sizeOf(slots_)));
    for (const int cell : filled_) {
      for (const Slot& slot : slotsIn(cell, cell).subspan(coresIn(cell).size())) {
        forEachNear(cell, slot, [&](const Slot& other) {
          if (other.isCore) groups.claimBorder(slot.row, groups.labels[other.row]);
          return true;
        });
      }
    }
    return groups;
  }

 private:
  struct Slot {
    Pair spot;
    double weight;
    int row;
    bool isCore = false;
  };

  std::span<Slot> slotsIn(int first, int last) {
    return {slots_.data() + starts_[first], slots_.data() + starts_[last + 1]};
  }

  // They come first in their cell.
  std::span<Slot> coresIn(int cell) {
    const std::span<Slot> all = slotsIn(cell, cell);
    return {all.begin(), all.empty() || all.back().isCore
                             ? all.end()
                             : std::ranges::find(all, false, &Slot::isCore)};
  }

  // Until `visit` returns false.
  template <class Visit>
  void forEachNear(int cell, const Slot& slot, Visit visit) {
    for (const int line : {0, -1, 1, -kReach, kReach}) {
      for (const Slot& other :
           slotsIn(cell + line * width_ - kReach, cell + line * width_ + kReach)) {
        if (squaredLength(other.spot - slot.spot) <= reach_ && !visit(other)) return;
      }
    }
  }

  void markCores(int cell) {
    const std::span<Slot> own = slotsIn(cell, cell);
    double total = 0;
    for (const Slot& slot : own) total += slot.weight;
    for (Slot& slot : own) {
      double found = total < leastWeight_ ? 0 : total;
      if (total < leastWeight_)
        forEachNear(cell, slot,
                    [&](const Slot& other) { return (found += other.weight) < leastWeight_; });
      slot.isCore = found >= leastWeight_;
    }
    std::ranges::partition(own, &Slot::isCore);
  }

  // With the later half of the cells at this distance.
  void joinRing(int cell, int ring, DisjointSets& sets) {
    const std::span<const Slot> own = coresIn(cell);
    for (int down = 0; down <= ring && !own.empty(); ++down) {
      for (int across = down == 0 ? ring : -ring; across <= ring;
           across += down == ring ? 1 : 2 * ring) {
        const int other = cell + down * width_ + across;
        const std::span<const Slot> theirs = coresIn(other);
        if (theirs.empty() || sets.find(starts_[cell]) == sets.find(starts_[other])) continue;
        if (touch(own, theirs)) sets.join(starts_[cell], starts_[other]);
      }
    }
  }

  bool touch(std::span<const Slot> some, std::span<const Slot> others) const {
    Pair low = others.front().spot;
    Pair high = low;
    for (const Slot& other : others) {
      low = lesser(low, other.spot);
      high = greater(high, other.spot);
    }
    return std::ranges::any_of(some, [&](const Slot& slot) {
      return squaredLength(lesser(greater(slot.spot, low), high) - slot.spot) <= reach_ &&
             std::ranges::any_of(others, [&](const Slot& other) {
               return squaredLength(other.spot - slot.spot) <= reach_;
             });
    });
  }

  int width_;
  double leastWeight_;
  double reach_;
  Indexes starts_;
  Indexes filled_;
  std::vector<Slot> slots_;
};

}  // namespace

std::optional<DenseGroups> findDenseGroupsInPlane(const Matrix& points, const Numbers& weights,
                                                  DensityRule rule) {
  Pair low = spotOf(points, 0);
  Pair high = low;
  for (int row = 1; row < points.rowCount(); ++row) {
    low = lesser(low, spotOf(points, row));
    high = greater(high, spotOf(points, row));
  }
  // Just under 1/√2 of eps.
  const double side = 0.7 * rule.eps;
  if (side == 0) return std::nullopt;
  const Pair spans = (high - low) / side;
  const Pair size = Pair{std::floor(spans[0]), std::floor(spans[1])} + 2 * kReach + 2;
  if (size[0] * size[1] > 1000 + kMostCellsForEachRow * points.rowCount()) return std::nullopt;
  return PlaneGrid(points, weights, rule, low, size, side).findGroups();
}

}  // namespace goldpan
