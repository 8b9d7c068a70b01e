#pragma once

#include "core/base/run.h"
#include "core/cluster/kmeans/grouping.h"
#include "core/data/table.h"

namespace goldpan {

// Centres in steps are in the user's units; distances and errors are in the scaled ones.
extern const StepEvent<Numbers> kCentersStartStep;
// `distances` is rows by centres, and empty unless the table is small.
extern const StepEvent<int, Numbers, Indexes, int, double, Numbers> kCentersAssignStep;
extern const StepEvent<int, int, Numbers> kCentersReseedStep;
extern const StepEvent<int, Numbers, Numbers, double> kCentersUpdateStep;

// Records a grouping's moves, if there is a recorder.
class Narrator {
 public:
  Narrator(const Grouping& grouping, const Table& table, Recorder* recorder)
      : grouping_(grouping), table_(table), recorder_(recorder) {}

  void started();
  void assigned(int iteration, int movedCount);
  void reseeded(Grouping::Reseeding reseeding);
  void updated(int iteration);

 private:
  bool isOn() const { return recorder_ != nullptr && !recorder_->isFull(); }
  Numbers centers() const { return table_.inOriginalUnits(grouping_.centers()); }

  const Grouping& grouping_;
  const Table& table_;
  Recorder* recorder_;
};

}  // namespace goldpan
