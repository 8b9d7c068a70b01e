// Naive Bayes on categories and numbers, with the m-estimate of Cestnik (1990).

#include "core/base/algebra.h"
#include "core/base/normal.h"
#include "core/bayes/likelihoods.h"
#include "core/bayes/posterior.h"
#include "core/data/bins.h"
#include "core/model/algorithm.h"

namespace goldpan {
namespace {

const Parameter kSmoothing{.name = "smoothing",
                           .kind = ParameterKind::kChoice,
                           .byDefault = "laplace",
                           .choices = {"none", "laplace", "m-estimate"}};
const Parameter kAlpha{.name = "alpha",
                       .kind = ParameterKind::kReal,
                       .byDefault = 1,
                       .slider = {0, 5},
                       .appliesWhen = {"smoothing", {"laplace"}},
                       .isAdvanced = true};
const Parameter kM{.name = "m",
                   .kind = ParameterKind::kReal,
                   .byDefault = 3,
                   .slider = {0, 20},
                   .appliesWhen = {"smoothing", {"m-estimate"}}};
const Parameter kP{.name = "p",
                   .kind = ParameterKind::kNumbers,
                   .legal = {0, 1},
                   .appliesWhen = {"smoothing", {"m-estimate"}}};
const Parameter kNumbers{.name = "numbers",
                         .kind = ParameterKind::kChoice,
                         .byDefault = "gaussian",
                         .choices = {"gaussian", "binned"}};
const Parameter kVariance{.name = "variance",
                          .kind = ParameterKind::kChoice,
                          .byDefault = "sample",
                          .choices = {"sample", "population"},
                          .appliesWhen = {"numbers", {"gaussian"}}};
const Parameter kBinCount{.name = "nBins",
                          .byDefault = 5,
                          .legal = {2, 1000},
                          .slider = {2, 20},
                          .appliesWhen = {"numbers", {"binned"}}};

// The table itself is in the structure.
const StepEvent<int> kFeatureStep{"bayes.feature", {"feature"}};
const NoteEvent<Strings> kSumsAreOff{"m-estimate-sums", {"columns"}};

class NaiveBayesPredictor : public PosteriorPredictor {
 public:
  explicit NaiveBayesPredictor(const Value& structure)
      : PosteriorPredictor(logPriorsOf(structure["classWeights"].numbers())) {
    for (const Value& saved : structure["likelihoods"].list()) {
      Feature& feature = features_.emplace_back();
      if (saved.isNull()) continue;
      if (saved["means"].isNull()) {
        feature.edges = saved["edges"].numbers();
        feature.logs = Matrix(saved["probabilities"].numbers(), sizeOf(start()));
        for (double& cell : feature.logs.all()) cell = logOf(cell);
        continue;
      }
      for (int label = 0; label < sizeOf(start()); ++label) {
        const double deviation = std::sqrt(saved["variances"].numbers()[label]);
        feature.normals.push_back(
            {saved["means"].numbers()[label], 1 / deviation, logPeakOf(deviation)});
      }
    }
  }

 protected:
  void addTerm(int column, double value, std::span<double> scores) const override {
    const Feature& feature = features_[column];
    if (isMissing(value)) return;
    if (feature.logs.rowCount() > 0) {
      return addMultiple(scores, 1,
                         feature.logs[feature.edges.empty() ? static_cast<int>(value)
                                                            : binOf(feature.edges, value)]);
    }
    for (int label = 0; label < sizeOf(feature.normals); ++label) {
      const Normal& normal = feature.normals[label];
      const double z = (value - normal.mean) * normal.inverseDeviation;
      // However far out, a density is not 0.
      scores[label] += normal.logPeak - lesser(both(z * z), both(1e24))[0] / 2;
    }
  }

 private:
  struct Normal {
    double mean;
    double inverseDeviation;
    double logPeak;
  };
  // A table or normals, or neither if it tells nothing.
  struct Feature {
    Numbers edges;
    Matrix logs;
    std::vector<Normal> normals;
  };

  std::vector<Feature> features_;
};

Value likelihoodOf(const Dataset& data, const Column& column, const Smoothing& smoothing,
                   const Params& params) {
  if (column.isNominal()) return countLevels(data, column, {}, smoothing);
  if (params[kNumbers] == "gaussian")
    return fitNormals(data, column, params[kVariance] == "sample");
  const Numbers edges = equalWidthEdges(column, data.weights, params.integer(kBinCount));
  return edges.empty() ? Value() : countLevels(data, column, edges, smoothing);
}

Value fit(const Dataset& data, const Params& params, Run& run) {
  Smoothing smoothing;
  if (params[kSmoothing] == "laplace") smoothing.alpha = params.real(kAlpha);
  if (params[kSmoothing] == "m-estimate")
    smoothing = {.m = params.real(kM), .p = params.numbers(kP, data.classCount)};
  if (Recorder* recorder = run.recorder()) recorder->record(kPriorsStep(data.classWeights()));
  Value::List likelihoods;
  Strings unbalanced;
  for (const Column& column : data.features.columns) {
    const Value& likelihood =
        likelihoods.emplace_back(likelihoodOf(data, column, smoothing, params));
    if (likelihood.isNull()) continue;
    if (Recorder* recorder = run.recorder())
      recorder->record(kFeatureStep(sizeOf(likelihoods) - 1));
    if (likelihood["counts"].isNull()) continue;
    const int levelCount = sizeOf(likelihood["counts"].numbers()) / data.classCount;
    if (std::ranges::any_of(smoothing.p,
                            [&](double p) { return std::abs(p * levelCount - 1) > 1e-3; }))
      unbalanced.push_back(column.name);
  }
  if (!unbalanced.empty()) run.note(kSumsAreOff(unbalanced));
  return Value::record()
      .with("kind", "bayes")
      .with("classWeights", data.classWeights())
      .with("likelihoods", std::move(likelihoods));
}

std::unique_ptr<Predictor> load(const Value& structure, const Params& /*params*/) {
  return std::make_unique<NaiveBayesPredictor>(structure);
}

}  // namespace

extern Algorithm naiveBayes() {
  return {.id = "naive-bayes",
          .intake = {.takesNominal = true, .caresAboutScale = false, .takesMissing = true},
          .parameters = {&kSmoothing, &kAlpha, &kM, &kP, &kNumbers, &kVariance, &kBinCount},
          .steps = {&kPriorsStep, &kFeatureStep, &kTermsStep},
          .classify = {.fit = fit, .load = load}};
}

}  // namespace goldpan
