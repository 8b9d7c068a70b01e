#pragma once

#include <cstdint>
#include <functional>

#include "core/base/random.h"
#include "core/base/recorder.h"

namespace goldpan {

// What one call gives an algorithm besides data: chance, and ways to report.
class Run {
 public:
  struct Options {
    std::uint64_t seed = 0;
    bool trace = false;
    std::function<void(double)> onProgress;
  };

  Run() : Run(Options{}) {}
  explicit Run(Options options) : options_(std::move(options)), random_(options_.seed) {}

  Random& random() { return random_; }

  // Null unless steps are wanted. Build a step's details only behind this check.
  Recorder* recorder() { return options_.trace && !recorder_.isFull() ? &recorder_ : nullptr; }
  const Value::List& steps() const { return recorder_.steps(); }

  void note(Value note) { notes_.push_back(std::move(note)); }
  const Value::List& notes() const { return notes_; }

  // Cheap enough for an outer loop: only whole percents are passed on.
  void progress(double fraction) {
    if (!options_.onProgress || fraction < reported_ + 0.01) return;
    reported_ = fraction;
    options_.onProgress(fraction);
  }

 private:
  Options options_;
  Random random_;
  Recorder recorder_;
  Value::List notes_;
  double reported_ = 0;
};

}  // namespace goldpan
