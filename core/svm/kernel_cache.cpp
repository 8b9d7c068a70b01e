#include "core/svm/kernel_cache.h"

#include "core/base/sort.h"

namespace goldpan {
namespace {

constexpr int kMostValuesKept = 8'000'000;

// Each once if many repeat, and otherwise as they are.
Indexes pointsToKeep(const Indexes& pointOfVariable) {
  Indexes distinct = pointOfVariable;
  sortAndThin(distinct);
  return 4 * distinct.size() > 3 * pointOfVariable.size() ? pointOfVariable : distinct;
}

}  // namespace

KernelCache::KernelCache(const Kernel& kernel, const Matrix& points, const Indexes& pointOfVariable)
    : kernel_(kernel),
      kept_(pointsToKeep(pointOfVariable)),
      points_(points.pickRows(kept_)),
      blocks_(points_),
      capacity_(std::max(2, kMostValuesKept / std::max(1, points_.rowCount()))),
      slotOf_(points_.rowCount(), -1) {
  if (kept_.size() == pointOfVariable.size()) return;
  for (const int point : pointOfVariable)
    sharedPoints_.push_back(
        static_cast<int>(std::ranges::lower_bound(kept_, point) - kept_.begin()));
}

const double* KernelCache::row(int variable) {
  if (sharedPoints_.empty()) return rowOfPoint(variable);
  const int point = sharedPoints_[variable];
  if (spread_[0].point != point) std::swap(spread_[0], spread_[1]);
  Slot& latest = spread_[0];
  if (std::exchange(latest.point, point) != point) {
    latest.values.resize(sharedPoints_.size());
    std::ranges::transform(sharedPoints_, latest.values.begin(),
                           [values = rowOfPoint(point)](int other) { return values[other]; });
  }
  return latest.values.data();
}

const double* KernelCache::rowOfPoint(int point) {
  if (slotOf_[point] < 0) {
    if (sizeOf(slots_) < capacity_) {
      slotOf_[point] = sizeOf(slots_);
      slots_.push_back({Numbers(blocks_.slotCount())});
    } else {
      slotOf_[point] =
          std::exchange(slotOf_[std::ranges::min_element(slots_, {}, &Slot::lastUse)->point], -1);
    }
    slots_[slotOf_[point]].point = point;
    kernel_.fill(points_[point], blocks_, slots_[slotOf_[point]].values);
  }
  Slot& slot = slots_[slotOf_[point]];
  slot.lastUse = ++clock_;
  return slot.values.data();
}

}  // namespace goldpan
