// Naive Bayes on counts: the multinomial and Bernoulli models (McCallum and Nigam 1998), and the
// complement model (Rennie and others 2003).

#include "core/base/algebra.h"
#include "core/base/limits.h"
#include "core/bayes/posterior.h"
#include "core/data/summary.h"
#include "core/model/algorithm.h"

namespace goldpan {
namespace {

enum class Model : std::uint8_t { kMultinomial, kBernoulli, kComplement };

const Parameter kAlpha{
    .name = "alpha", .kind = ParameterKind::kReal, .byDefault = 1, .slider = {0, 5}};
const Parameter kFitPrior{.name = "fitPrior", .kind = ParameterKind::kFlag, .byDefault = true};
const Parameter kBinarize{.name = "binarize",
                          .kind = ParameterKind::kReal,
                          .byDefault = "auto",
                          .legal = {-1e100, 1e100},
                          .slider = {0, 10},
                          .choices = {"auto"}};

// The table itself is in the structure.
const StepEvent<> kCountsStep{"bayes.counts", {}};
const NoteEvent<Strings> kShifted{"counts-shifted", {"columns"}};
const NoteEvent<Strings> kCutAtMean{"cut-at-mean", {"columns"}};

// `floor` is the column's least value if that is negative, or for Bernoulli's model its threshold.
double countOf(double value, double floor, Model model) {
  return model == Model::kBernoulli ? static_cast<double>(value > floor)
                                    : std::max(0.0, value - floor);
}

class CountPredictor : public PosteriorPredictor {
 public:
  CountPredictor(const Value& structure, Model model)
      : PosteriorPredictor(logPriorsOf(structure["priors"].numbers())),
        model_(model),
        floors_(structure["floors"].numbers()),
        present_(structure["probabilities"].numbers(), sizeOf(start())),
        absent_(present_) {
    // The complement's words speak against a class, and a word that it never has, infinitely so.
    for (double& cell : present_.all())
      cell = model == Model::kComplement ? -std::log(std::max(cell, 1e-300)) : logOf(cell);
    for (double& cell : absent_.all()) cell = logOf(1 - cell);
  }

 protected:
  void addTerm(int column, double value, std::span<double> scores) const override {
    const double count = countOf(value, floors_[column], model_);
    if (count > 0) return addMultiple(scores, count, present_[column]);
    if (model_ == Model::kBernoulli) addMultiple(scores, 1, absent_[column]);
  }

 private:
  Model model_;
  Numbers floors_;
  // Logarithms, as columns by classes.
  Matrix present_;
  Matrix absent_;
};

Numbers floorsOf(const Dataset& data, const Params& params, Model model, Run& run) {
  Numbers floors;
  Strings moved;
  for (const Column& column : data.features.columns) {
    const Summary summary = summarize(column, data.weights);
    const double automatic =
        (summary.least > 0 || summary.greatest < 0) && summary.least < summary.greatest
            ? summary.center
            : 0;
    floors.push_back(model == Model::kBernoulli ? params.ifSet(kBinarize).value_or(automatic)
                                                : std::min(0.0, summary.least));
    if (floors.back() != params.ifSet(kBinarize).value_or(0)) moved.push_back(column.name);
  }
  if (!moved.empty()) run.note(model == Model::kBernoulli ? kCutAtMean(moved) : kShifted(moved));
  return floors;
}

Value fitCounts(const Dataset& data, const Params& params, Model model, Run& run) {
  const Numbers floors = floorsOf(data, params, model, run);
  const Numbers classWeights = data.classWeights();
  kCellLimit.check(1.0 * sizeOf(floors) * data.classCount);
  Matrix counts(sizeOf(floors), data.classCount);
  Numbers totals(data.classCount);
  for (int column = 0; column < sizeOf(floors); ++column) {
    const Numbers& values = data.features.columns[column].values;
    for (int row = 0; row < data.rowCount(); ++row) {
      if (values[row] > floors[column])
        counts[column][data.labels[row]] +=
            data.weights[row] * countOf(values[row], floors[column], model);
    }
    const double all = sum(counts[column]);
    for (double& count : counts[column]) count = model == Model::kComplement ? all - count : count;
    addMultiple(totals, 1, counts[column]);
  }
  if (model == Model::kBernoulli) totals = classWeights;

  const double alpha = params.real(kAlpha);
  const double outcomes = model == Model::kBernoulli ? 2 : sizeOf(floors);
  Numbers probabilities = counts.cells();
  for (int i = 0; i < sizeOf(probabilities); ++i) {
    const double total = totals[i % data.classCount] + alpha * outcomes;
    probabilities[i] = total > 0 ? (probabilities[i] + alpha) / total : 1 / outcomes;
  }
  Numbers priors = classWeights;
  for (double& prior : priors)
    prior = params[kFitPrior] == true ? prior : static_cast<double>(prior > 0);
  if (Recorder* recorder = run.recorder()) {
    recorder->record(kPriorsStep(priors));
    recorder->record(kCountsStep());
  }
  return Value::record()
      .with("kind", "counts")
      .with("priors", priors)
      .with("floors", floors)
      .with("counts", std::move(counts).release())
      .with("totals", totals)
      .with("probabilities", std::move(probabilities));
}

template <Model kModel>
Algorithm declare(const char* id, const std::vector<const Parameter*>& parameters) {
  const auto fit = [](const Dataset& data, const Params& params, Run& run) {
    return fitCounts(data, params, kModel, run);
  };
  const auto load = [](const Value& structure,
                       const Params& /*params*/) -> std::unique_ptr<Predictor> {
    return std::make_unique<CountPredictor>(structure, kModel);
  };
  return {.id = id,
          .intake = {.readsCounts = true},
          .parameters = parameters,
          .steps = {&kPriorsStep, &kCountsStep, &kTermsStep},
          .classify = {.fit = fit, .load = load}};
}

}  // namespace

extern Algorithm multinomialNb() {
  return declare<Model::kMultinomial>("multinomial-nb", {&kAlpha, &kFitPrior});
}
extern Algorithm bernoulliNb() {
  return declare<Model::kBernoulli>("bernoulli-nb", {&kAlpha, &kFitPrior, &kBinarize});
}
extern Algorithm complementNb() { return declare<Model::kComplement>("complement-nb", {&kAlpha}); }

}  // namespace goldpan
