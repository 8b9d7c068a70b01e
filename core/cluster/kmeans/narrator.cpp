#include "core/cluster/kmeans/narrator.h"

#include "core/cluster/clustering.h"

namespace goldpan {

const StepEvent<Numbers> kCentersStartStep{"k-means.start", {"centers"}};
const StepEvent<int, Numbers, Indexes, int, double, Numbers> kCentersAssignStep{
    "k-means.assign", {"iteration", "centers", "labels", "moved", "squaredError", "distances"}};
const StepEvent<int, int, Numbers> kCentersReseedStep{"k-means.reseed",
                                                      {"cluster", "row", "centers"}};
const StepEvent<int, Numbers, Numbers, double> kCentersUpdateStep{
    "k-means.update", {"iteration", "centers", "weights", "squaredError"}};

void Narrator::started() {
  if (isOn()) recorder_->record(kCentersStartStep(centers()));
}

void Narrator::assigned(int iteration, int movedCount) {
  if (!isOn()) return;
  Numbers distances;
  for (int row = 0; row < table_.rowCount() && table_.rowCount() <= kMostRowsByHand; ++row) {
    for (int center = 0; center < grouping_.centers().rowCount(); ++center)
      distances.push_back(grouping_.distanceAt(row, center));
  }
  recorder_->record(kCentersAssignStep(iteration, centers(), grouping_.labels(), movedCount,
                                       grouping_.totalError(), distances));
}

void Narrator::reseeded(Grouping::Reseeding reseeding) {
  if (isOn()) recorder_->record(kCentersReseedStep(reseeding.cluster, reseeding.row, centers()));
}

void Narrator::updated(int iteration) {
  if (isOn())
    recorder_->record(kCentersUpdateStep(iteration, centers(), grouping_.clusterWeights(),
                                         grouping_.totalError()));
}

}  // namespace goldpan
