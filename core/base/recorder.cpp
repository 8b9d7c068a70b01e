#include "core/base/recorder.h"

namespace goldpan {
namespace {

const StepEvent<int> kTraceCut{"trace.cut", {"stepCount"}};

}  // namespace

void Recorder::record(Value step) {
  if (full_) return;
  bytes_ += step.footprint();
  full_ = sizeOf(steps_) == kMaxSteps || bytes_ > kMaxBytes;
  steps_.push_back(full_ ? kTraceCut(sizeOf(steps_)) : std::move(step));
}

}  // namespace goldpan
