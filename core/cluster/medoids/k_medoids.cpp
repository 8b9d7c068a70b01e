// Partitioning around medoids (Kaufman and Rousseeuw 1990).

#include <algorithm>
#include <utility>

#include "core/base/algebra.h"
#include "core/base/limits.h"
#include "core/cluster/clustering.h"
#include "core/cluster/medoids/medoid_trial.h"
#include "core/model/algorithm.h"
#include "core/model/iterating.h"

namespace goldpan {
namespace {

const Parameter kCount{.name = "nClusters",
                       .byDefault = 3,
                       .legal = {1, 1000},
                       .slider = {1, 12},
                       .appliesWhen = {"medoids", {Value()}}};
const Parameter kStart{.name = "init",
                       .kind = ParameterKind::kChoice,
                       .byDefault = "build",
                       .choices = {"build", "random"},
                       .appliesWhen = {"medoids", {Value()}}};
const Parameter kMedoids{.name = "medoids", .kind = ParameterKind::kRows, .isAdvanced = true};
const Parameter kMaxIter = maxIterParameter(300);

// `costs` is the total distance with each row added; `changes` is rows by medoids, for each swap;
// `distances` is rows by medoids too. Each is empty unless the table is small.
const StepEvent<Indexes, Indexes, double, Numbers> kBuildStep{
    "pam.build", {"medoids", "labels", "cost", "costs"}};
const StepEvent<Indexes, Indexes, double, Numbers> kAssignStep{
    "pam.assign", {"medoids", "labels", "cost", "distances"}};
const StepEvent<Indexes, Indexes, Indexes, double, double, Numbers> kSwapStep{
    "pam.swap", {"before", "medoids", "labels", "cost", "change", "changes"}};

class Pam {
 public:
  Pam(const Distances& distances, const Numbers& weights, Run& run)
      : distances_(distances),
        pool_(distances),
        weights_(weights),
        run_(run),
        labels_(pool_.size()),
        nearest_(pool_.size(), kInfinity),
        second_(nearest_) {}

  const Indexes& medoids() const { return medoids_; }
  const Indexes& labels() const { return labels_; }
  double cost() const { return dot(weights_, nearest_); }

  // A row that lies on a medoid already is passed over.
  void add(int row) {
    if (nearest_[row] == 0) return;
    const std::span<const double> gaps = pool_.distancesFrom(row);
    for (int other = 0; other < pool_.size(); ++other) {
      second_[other] = std::min(second_[other], std::max(nearest_[other], gaps[other]));
      if (tieKey(gaps[other]) < tieKey(nearest_[other])) labels_[other] = sizeOf(medoids_);
      nearest_[other] = std::min(nearest_[other], gaps[other]);
    }
    medoids_.push_back(row);
  }

  // Adds the row that leaves the least total distance, if any is left.
  bool build(double progress, double share) {
    Numbers costs;
    int best = -1;
    std::optional<MedoidTrial> trial;
    if (!medoids_.empty()) trial.emplace(trialFallingBackOn(nearest_));
    const double before = cost();
    Numbers extras;
    for (int row = 0; row < pool_.size(); ++row) {
      const double after =
          trial ? before + trial->changeBy(row, extras) : dot(weights_, pool_.distancesFrom(row));
      // What is left of a total that falls to 0 is rounding.
      costs.push_back(trial && after < 1e-12 * before ? 0 : after);
      if (isCandidate(row) && (best < 0 || tieKey(costs[row]) < tieKey(costs[best]))) best = row;
      run_.progress(progress + share * row / pool_.size());
    }
    if (best < 0) return false;
    add(best);
    if (Recorder* recorder = run_.recorder())
      recorder->record(kBuildStep(medoids_, labels_, cost(), isSmall() ? costs : Numbers()));
    return true;
  }

  // Makes the swap that lowers the total most, if any does.
  bool swap() {
    const double before = cost();
    Indexes best = medoids_;
    double bestChange = 0;
    Numbers allChanges;
    MedoidTrial trial = trialFallingBackOn(second_);
    Numbers changes;
    for (int row = 0; row < pool_.size(); ++row) {
      const double shared = trial.changeBy(row, changes);
      for (double& change : changes) change += shared;
      if (isSmall()) append(allChanges, changes);
      for (int out = 0; out < sizeOf(changes) && isCandidate(row); ++out) {
        if (changes[out] >= bestChange - kTieTolerance * before) continue;
        bestChange = changes[out];
        (best = medoids_)[out] = row;
      }
    }
    const Indexes earlier = std::exchange(medoids_, {});
    std::ranges::fill(nearest_, kInfinity);
    second_ = nearest_;
    for (const int row : best) add(row);
    if (Recorder* recorder = run_.recorder())
      recorder->record(kSwapStep(earlier, medoids_, labels_, before, bestChange, allChanges));
    return bestChange < 0;
  }

  void recordAssignment() {
    Recorder* recorder = run_.recorder();
    if (recorder == nullptr) return;
    Numbers distances;
    for (int row = 0; row < pool_.size() && isSmall(); ++row) {
      for (const int medoid : medoids_)
        distances.push_back(pool_.distancesFrom(row, medoid, medoid + 1)[0]);
    }
    recorder->record(kAssignStep(medoids_, labels_, cost(), distances));
  }

 private:
  bool isSmall() const { return pool_.size() <= kMostRowsByHand; }
  bool isCandidate(int row) const { return weights_[row] > 0 && nearest_[row] > 0; }

  MedoidTrial trialFallingBackOn(const Numbers& second) const {
    return {distances_, weights_, medoids_, {labels_, nearest_, second}};
  }

  const Distances& distances_;
  RowPool pool_;
  const Numbers& weights_;
  Run& run_;
  Indexes medoids_;
  Indexes labels_;
  // Each row's distances to its two nearest medoids.
  Numbers nearest_;
  Numbers second_;
};

// Returns how many were asked for.
int start(Pam& pam, const Dataset& data, const Params& params, Run& run) {
  int asked = 0;
  for (const Indexes& rows : params.rowLists(kMedoids, data)) {
    for (const int row : rows) pam.add(row);
    asked += sizeOf(rows);
  }
  if (asked > 0) return asked;
  asked = params.integer(kCount);
  if (params[kStart] == "build") {
    while (sizeOf(pam.medoids()) < asked &&
           pam.build(0.5 * sizeOf(pam.medoids()) / asked, 0.5 / asked)) {
    }
    return asked;
  }
  Indexes rows = data.rowsWithWeight();
  for (int place = 0; place < sizeOf(rows) && sizeOf(pam.medoids()) < asked; ++place)
    pam.add(run.random().drawInto(rows, place));
  return asked;
}

Value cluster(const Dataset& data, const Params& params, Run& run) {
  kMatrixRowLimit.check(data.rowCount());
  const Distances distances(data.features, params);
  Pam pam(distances, data.weights, run);
  const int asked = start(pam, data, params, run);
  pam.recordAssignment();
  int swapCount = 0;
  while (swapCount < params.integer(kMaxIter) && pam.swap()) {
    ++swapCount;
    run.progress(1 - 0.5 * asked / (swapCount + asked));
  }
  if (swapCount == params.integer(kMaxIter)) run.note(kStoppedEarly(swapCount));
  return clusteringOf(pam.labels(), sizeOf(pam.medoids()), asked, run)
      .with("medoids", pam.medoids())
      .with("totalDistance", pam.cost())
      .with("iterations", swapCount);
}

}  // namespace

extern Algorithm kMedoidsByPam() {
  return {.id = "k-medoids",
          .intakeUnder = Distances::intakeUnder,
          .parameters = {&kCount, &kStart, &kClusterMetric, &kMinkowskiPower, &kMedoids, &kMaxIter},
          .steps = {&kBuildStep, &kAssignStep, &kSwapStep},
          .cluster = cluster};
}

}  // namespace goldpan
