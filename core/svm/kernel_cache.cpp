#include "core/svm/kernel_cache.h"

namespace goldpan {
namespace {

constexpr int kMostValuesKept = 8'000'000;

}  // namespace

KernelCache::KernelCache(const Kernel& kernel, Matrix points)
    : kernel_(kernel),
      points_(std::move(points)),
      blocks_(points_),
      capacity_(std::max(2, kMostValuesKept / std::max(1, points_.rowCount()))),
      slotOf_(points_.rowCount(), -1) {}

const double* KernelCache::row(int point) {
  if (slotOf_[point] < 0) {
    if (sizeOf(slots_) < capacity_) {
      slotOf_[point] = sizeOf(slots_);
      slots_.push_back(
          {Numbers(static_cast<std::size_t>(blocks_.blockCount()) * PointBlocks::kBlockSize)});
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
