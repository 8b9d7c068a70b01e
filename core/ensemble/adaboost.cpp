// AdaBoost (Freund and Schapire 1997), as SAMME for many classes (Zhu and others 2009) and as
// AdaBoost.R2 for numbers (Drucker 1997).

#include "core/ensemble/assembly.h"
#include "core/ensemble/bag.h"
#include "core/ensemble/committee.h"

namespace goldpan {
namespace {

enum class Loss : std::uint8_t { kLinear, kSquare, kExponential };

Parameter samplingParameter(const char* byDefault, Task task) {
  return {.name = "sampling",
          .kind = ParameterKind::kChoice,
          .byDefault = byDefault,
          .choices = {"reweight", "resample"},
          .onlyFor = task};
}

const Parameter kMemberCount = memberCountParameter(50);
const Parameter kClassSampling = samplingParameter("reweight", Task::kClassify);
const Parameter kTargetSampling = samplingParameter("resample", Task::kRegress);
const Parameter kLearningRate{.name = "learningRate",
                              .kind = ParameterKind::kReal,
                              .byDefault = 1,
                              .legal = {1e-9, 10},
                              .slider = {0.02, 2},
                              .isAdvanced = true};
const Parameter kLoss{.name = "loss",
                      .kind = ParameterKind::kChoice,
                      .byDefault = "linear",
                      .choices = {"linear", "square", "exponential"},
                      .onlyFor = Task::kRegress};
const Parameter kClassEstimator = estimatorParameter(1, Task::kClassify);
const Parameter kTargetEstimator = estimatorParameter(3, Task::kRegress);

// Weights add up to 1. A class's loss is 0 or 1. `counts` are empty unless rows were drawn.
const StepEvent<int, Numbers, Indexes, Numbers, double, int, double, double, Numbers, double>
    kRoundStep{"boosting.round",
               {"member", "weights", "counts", "losses", "error", "classCount", "alpha",
                "normalizer", "nextWeights", "trainingError"}};
const StepEvent<double, double, bool> kDiscardStep{"boosting.discard",
                                                   {"error", "chance", "restarts"}};
const NoteEvent<int> kPerfectMember{"boosting-perfect", {"round"}};
const NoteEvent<int> kUselessMember{"boosting-at-chance", {"round"}};

// Rounds in a row that resampling may waste before it gives up.
constexpr int kMostRestarts = 10;
// No row's weight vanishes, and its square stays within range.
constexpr double kLeastWeight = 1e-60;

class Booster {
 public:
  Booster(const Dataset& data, const Params& params, Run& run)
      : data_(data),
        params_(params),
        run_(run),
        assembly_(data, chosenLearner(params),
                  data.isRegression() ? Combination::kMedian : Combination::kHardVote, run),
        given_(givenSamples(params, data)) {
    if (!data.isRegression()) classCount_ = std::max(2, sizeOf(data.presentClasses()));
  }

  Value boost() && {
    const int roundCount = given_.empty() ? params_.integer(kMemberCount) : sizeOf(given_);
    restart();
    for (int round = 0; round < roundCount && playRound(round); ++round) {
      run_.progress((round + 1.0) / roundCount);
    }
    // With nothing better, the last member is the model.
    if (assembly_.size() == 0) assembly_.admit(1);
    return std::move(assembly_).save();
  }

 private:
  void restart() {
    weights_ = data_.weights;
    normalize(weights_);
  }

  Assignment assignmentFor(int round) {
    if (!given_.empty()) return {.weights = data_.weights, .counts = given_[round]};
    if (params_[kClassSampling] == "reweight") {
      // Learners read weights as numbers of rows.
      Assignment assignment{.weights = weights_};
      const double total = sum(data_.weights);
      for (double& weight : assignment.weights) weight *= total;
      return assignment;
    }
    Numbers runningTotals(weights_.size());
    std::partial_sum(weights_.begin(), weights_.end(), runningTotals.begin());
    Assignment assignment{.weights = Numbers(weights_.size(), 1),
                          .counts = Indexes(weights_.size())};
    for (int left = sizeOf(data_.rowsWithWeight()); left > 0; --left) {
      ++assignment.counts[run_.random().weighted(runningTotals)];
    }
    return assignment;
  }

  // From 0 to 1. A miss of numbers counts as a share of the largest.
  Numbers lossesOf(const Member& member) const {
    Run quiet;
    const Matrix answers = member.predictor->predict(assembly_.rows(), quiet);
    Numbers losses(data_.rowCount());
    for (int row = 0; row < sizeOf(losses); ++row) {
      if (weights_[row] > 0) losses[row] = data_.lossOf(answers[row], row);
    }
    const double largest = std::ranges::max(losses);
    if (!data_.isRegression() || largest == 0) return losses;
    const auto kind = params_.choice<Loss>(kLoss);
    for (double& loss : losses) {
      loss = kind == Loss::kSquare ? loss / largest : std::sqrt(loss / largest);
      if (kind == Loss::kExponential) loss = 1 - std::exp(-loss);
    }
    return losses;
  }

  // Returns whether to go on.
  bool playRound(int round) {
    const Assignment assignment = assignmentFor(round);
    const Numbers losses = lossesOf(assembly_.fit(assignment));
    const double error = std::inner_product(losses.begin(), losses.end(), weights_.begin(), 0.0);
    if (tieKey(error) >= tieKey(chance())) return discard(round, error, !assignment.counts.empty());
    wastedCount_ = 0;

    // The textbook's alpha for two classes. A perfect member's would be infinite; it gets enough to
    // outvote all the others.
    const double odds = (1 - error) / error * (classCount_ - 1);
    const double alpha =
        error > 0 ? params_.real(kLearningRate) * std::log(odds) / 2 : totalAlpha_ + 1;
    totalAlpha_ += alpha;
    assembly_.admit(alpha);
    const Numbers before = weights_;
    const double normalizer = error > 0 ? reweight(losses, alpha) : 1;
    if (Recorder* recorder = run_.recorder()) {
      recorder->record(kRoundStep(assembly_.size() - 1, assembly_.ifShown(before),
                                  assembly_.ifShown(assignment.counts), assembly_.ifShown(losses),
                                  error, classCount_, alpha, normalizer,
                                  assembly_.ifShown(weights_), assembly_.trainingError()));
    }
    if (error == 0) run_.note(kPerfectMember(round + 1));
    return error > 0;
  }

  double chance() const { return 1 - 1.0 / classCount_; }

  // Another sample may do better, but the same weights would give the same member again.
  bool discard(int round, double error, bool wasSampled) {
    const bool restarts = wasSampled && ++wastedCount_ < kMostRestarts;
    if (Recorder* recorder = run_.recorder())
      recorder->record(kDiscardStep(error, chance(), restarts));
    if (restarts) {
      restart();
    } else {
      run_.note(kUselessMember(round + 1));
    }
    return restarts;
  }

  // By exp(alpha) for a wrong row and exp(-alpha) for a right one. Returns their new total.
  double reweight(const Numbers& losses, double alpha) {
    // Beyond this, the right rows are at the least weight already.
    const double power = std::min(alpha, 300.0);
    const double ifRight = std::exp(-power);
    for (int row = 0; row < sizeOf(losses); ++row) {
      weights_[row] *= losses[row] == 0 ? ifRight : std::exp(power * (2 * losses[row] - 1));
    }
    const double total = sum(weights_);
    for (int row = 0; row < sizeOf(losses); ++row) {
      if (data_.weights[row] > 0) weights_[row] = std::max(weights_[row] / total, kLeastWeight);
    }
    return total;
  }

  const Dataset& data_;
  const Params& params_;
  Run& run_;
  Assembly assembly_;
  std::vector<Indexes> given_;
  int classCount_ = 2;
  Numbers weights_;
  double totalAlpha_ = 0;
  int wastedCount_ = 0;
};

Value fit(const Dataset& data, const Params& params, Run& run) {
  return Booster(data, params, run).boost();
}

}  // namespace

extern Algorithm adaboost() {
  const Learning learning{.fit = fit, .load = loadOverChosenLearner};
  return {.id = "adaboost",
          .intake = {.takesNominal = true, .caresAboutScale = false},
          .intakeUnder = chosenLearnersIntake,
          .parameters = {&kMemberCount, &kClassSampling, &kTargetSampling, &kLoss, &kLearningRate,
                         &kSamples, &kClassEstimator, &kTargetEstimator},
          .steps = {&kEnsembleStartStep, &kRoundStep, &kDiscardStep, &kVoteStep},
          .classify = learning,
          .regress = learning};
}

}  // namespace goldpan
