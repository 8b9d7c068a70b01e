#include "core/cluster/kmeans/lloyd.h"

#include "core/neighbors/distance.h"

namespace goldpan {

const StepEvent<Numbers> kKMeansStartStep{"k-means.start", {"centers"}};
// `distances` is rows by centres, and empty unless the table is small.
const StepEvent<int, Numbers, Indexes, int, double, Numbers> kKMeansAssignStep{
    "k-means.assign", {"iteration", "centers", "labels", "moved", "squaredError", "distances"}};
const StepEvent<int, int, Numbers> kKMeansReseedStep{"k-means.reseed",
                                                     {"cluster", "row", "centers"}};
const StepEvent<int, Numbers, Numbers, double> kKMeansUpdateStep{
    "k-means.update", {"iteration", "centers", "weights", "squaredError"}};

namespace {

constexpr int kMostRowsByHand = 20;

class Narrator {
 public:
  Narrator(const Partition& partition, const Table& table, Recorder* recorder)
      : partition_(partition), table_(table), recorder_(recorder) {}

  void started() {
    if (isOn()) recorder_->record(kKMeansStartStep(centers()));
  }

  void assigned(int iteration, int movedCount) {
    if (!isOn()) return;
    recorder_->record(kKMeansAssignStep(iteration, centers(), partition_.labels(), movedCount,
                                        partition_.squaredError(), distances()));
  }

  void reseeded(Partition::Reseeding reseeding) {
    if (isOn()) recorder_->record(kKMeansReseedStep(reseeding.cluster, reseeding.row, centers()));
  }

  void updated(int iteration) {
    if (!isOn()) return;
    recorder_->record(kKMeansUpdateStep(iteration, centers(), partition_.clusterWeights(),
                                        partition_.squaredError()));
  }

 private:
  bool isOn() const { return recorder_ != nullptr && !recorder_->isFull(); }
  Numbers centers() const { return table_.inOriginalUnits(partition_.centers()); }

  Numbers distances() const {
    if (table_.rowCount() > kMostRowsByHand) return {};
    const Matrix points = table_.toMatrix();
    Numbers table;
    for (int row = 0; row < points.rowCount(); ++row) {
      for (int center = 0; center < partition_.centers().rowCount(); ++center) {
        table.push_back(std::sqrt(squaredDistance(points[row], partition_.centers()[center])));
      }
    }
    return table;
  }

  const Partition& partition_;
  const Table& table_;
  Recorder* recorder_;
};

}  // namespace

LloydOutcome runLloyd(Partition& partition, const Table& table, StoppingRule rule,
                      Recorder* recorder, const std::function<void(int)>& onIteration) {
  Narrator narrator(partition, table, recorder);
  narrator.started();
  narrator.assigned(1, partition.assign());
  LloydOutcome outcome;
  while (!outcome.hasConverged && outcome.iterations < rule.maxIterations) {
    while (const auto reseeding = partition.reseedEmptyCluster()) narrator.reseeded(*reseeding);
    const double squaredMoves = partition.update();
    narrator.updated(++outcome.iterations);
    const int movedCount = partition.assign();
    narrator.assigned(outcome.iterations + 1, movedCount);
    outcome.hasConverged = movedCount == 0 || squaredMoves < rule.leastMove;
    onIteration(outcome.iterations);
  }
  partition.dropEmptyClusters();
  return outcome;
}

}  // namespace goldpan
