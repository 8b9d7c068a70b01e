#pragma once

#include "core/base/run.h"
#include "core/svm/formulation.h"

namespace goldpan {

extern const StepEvent<int, int, Indexes, Numbers, Numbers, double, double, double, double, Value>
    kUpdateStep;

// Trains a table's machines by SMO, one after another.
class KernelTrainer {
 public:
  KernelTrainer(const Dataset& data, const Kernel& kernel, int machineCount, Run& run);

  // `settings` needs no callbacks.
  Machine train(Formulation& formulation, SmoSettings settings);

  // Over all of them so far.
  int mostIterations() const { return mostIterations_; }
  bool haveConverged() const { return haveConverged_; }

 private:
  Machine finish(Machine machine) const;
  void record(Formulation& formulation, const PairUpdate& update, int iteration);

  const Dataset& data_;
  const Kernel& kernel_;
  int machineCount_;
  Run& run_;
  Matrix points_;
  // Taken out of the points for a linear kernel, where an offset would only cost digits.
  Numbers means_;
  int index_ = 0;
  int mostIterations_ = 0;
  bool haveConverged_ = true;
};

}  // namespace goldpan
