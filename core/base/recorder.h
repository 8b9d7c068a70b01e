#pragma once

#include <cstddef>

#include "core/base/event.h"

namespace goldpan {

// Collects a run's steps. Past either cap it ends the trace with a `trace.cut` step.
class Recorder {
 public:
  static constexpr int kMaxSteps = 5000;
  static constexpr std::size_t kMaxBytes = 32'000'000;

  void record(Value step);
  bool isFull() const { return full_; }
  const Value::List& steps() const { return steps_; }

 private:
  Value::List steps_;
  std::size_t bytes_ = 0;
  bool full_ = false;
};

}  // namespace goldpan
