#include "core/linear/lbfgs.h"

#include "core/base/algebra.h"

namespace goldpan {
namespace {

constexpr int kMostMemories = 30;
constexpr int kMostTrials = 40;

}  // namespace

Lbfgs::Lbfgs(Function function, Numbers start)
    : function_(std::move(function)),
      point_(std::move(start)),
      gradient_(point_.size()),
      value_(function_(point_, gradient_)) {}

double Lbfgs::slope() const {
  return std::abs(std::ranges::max(gradient_, {}, [](double part) { return std::abs(part); }));
}

// Against it is downhill.
Numbers Lbfgs::direction() const {
  Numbers direction = gradient_;
  Numbers shares(memories_.size());
  for (int i = sizeOf(memories_) - 1; i >= 0; --i) {
    shares[i] = dot(memories_[i].move, direction) / memories_[i].curvature;
    addMultiple(direction, -shares[i], memories_[i].gradientChange);
  }
  if (!memories_.empty()) {
    const Memory& last = memories_.back();
    const double scale = last.curvature / dot(last.gradientChange, last.gradientChange);
    for (double& part : direction) part *= scale;
  }
  for (int i = 0; i < sizeOf(memories_); ++i) {
    const Memory& memory = memories_[i];
    addMultiple(direction, shares[i] - dot(memory.gradientChange, direction) / memory.curvature,
                memory.move);
  }
  return direction;
}

// Stretches and shortens the step until it meets Wolfe's conditions.
bool Lbfgs::step() {
  const Numbers uphill = direction();
  const double rate = dot(uphill, gradient_);
  double tooShort = 0;
  double tooLong = kInfinity;
  Numbers gradient(point_.size());
  double length = 1;
  for (int trial = 0; trial < kMostTrials && rate > 0; ++trial) {
    Numbers point = point_;
    addMultiple(point, -length, uphill);
    const double value = function_(point, gradient);
    const bool fallsEnough = value < value_ - 1e-4 * length * rate;
    if (!fallsEnough || dot(uphill, gradient) > 0.9 * rate) {
      (fallsEnough ? tooShort : tooLong) = length;
      length = tooLong == kInfinity ? 4 * length
                                    : std::lerp(tooShort, tooLong, tooShort == 0 ? 0.25 : 0.5);
      continue;
    }
    Memory memory{point, gradient, 0};
    addMultiple(memory.move, -1, point_);
    addMultiple(memory.gradientChange, -1, gradient_);
    memory.curvature = dot(memory.move, memory.gradientChange);
    if (sizeOf(memories_) == kMostMemories) memories_.erase(memories_.begin());
    if (memory.curvature > 0) memories_.push_back(std::move(memory));
    point_ = std::move(point);
    gradient_ = std::move(gradient);
    value_ = value;
    return true;
  }
  return false;
}

}  // namespace goldpan
