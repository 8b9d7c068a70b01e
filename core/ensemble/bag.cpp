#include "core/ensemble/bag.h"

#include "core/base/limits.h"
#include "core/data/holdout.h"
#include "core/ensemble/assembly.h"
#include "core/ensemble/committee.h"
#include "core/ensemble/out_of_bag.h"

namespace goldpan {

const Parameter kMaxSamples{.name = "maxSamples",
                            .kind = ParameterKind::kReal,
                            .byDefault = 1,
                            .takesNull = true,
                            .legal = {1e-9, kRowLimit.most},
                            .slider = {0.05, 1},
                            .appliesWhen = {"samples", {Value()}},
                            .isAdvanced = true};
const Parameter kSamples{.name = "samples", .kind = ParameterKind::kRows, .isAdvanced = true};
const Parameter kBalanced{.name = "balanced",
                          .kind = ParameterKind::kFlag,
                          .byDefault = false,
                          .onlyFor = Task::kClassify,
                          .appliesWhen = {"samples", {Value()}},
                          .isAdvanced = true};
const Parameter kPermutationImportance{.name = "permutationImportance",
                                       .kind = ParameterKind::kFlag,
                                       .byDefault = false,
                                       .isAdvanced = true};

namespace {

const Parameter kMemberCount = memberCountParameter(1);
const Parameter kBootstrap = bootstrapParameter(true);
const Parameter kMaxFeatures = maxFeaturesParameter({});

// The out-of-bag error is over `outOfBagCount` rows, and 0 if there is none.
const StepEvent<int, Indexes, int, int, Indexes, double, double, int> kMemberStep{
    "bagging.member",
    {"member", "counts", "drawnCount", "distinctCount", "features", "trainingError",
     "outOfBagError", "outOfBagCount"}};
const ErrorEvent<int> kEmptySample{"empty-sample", {"sample"}};

// A balanced sample takes from each class as it would from the smallest alone.
Indexes drawRows(const Dataset& data, const Params& params, Random& random) {
  std::vector<Indexes> pools{data.rowsWithWeight()};
  if (params[kBalanced] == true) pools = strataOf(data, pools.front());
  std::erase(pools, Indexes());
  const int size = sizeOf(*std::ranges::min_element(pools, {}, sizeOf<Indexes>));
  const double wanted = params.ifSet(kMaxSamples).value_or(1);
  const int count = std::max(
      1, static_cast<int>(std::lround(wanted > 1 ? wanted / sizeOf(pools) : wanted * size)));
  Indexes counts(data.rowCount());
  for (Indexes& rows : pools) {
    if (params.flag(kBootstrap)) {
      for (int draw = 0; draw < count; ++draw) ++counts[rows[random.below(sizeOf(rows))]];
    } else {
      for (int draw = 0; draw < std::min(count, size); ++draw)
        ++counts[random.drawInto(rows, draw)];
    }
  }
  return counts;
}

Indexes drawFeatures(FeatureDraw draw, int total, Random& random) {
  if (!draw.withReplacement && (draw.count == 0 || draw.count >= total)) return {};
  Indexes features = random.distinct(std::min(draw.count, total), total);
  if (draw.withReplacement) std::ranges::generate(features, [&] { return random.below(total); });
  std::ranges::sort(features);
  return features;
}

Value memberStep(const Assembly& assembly, const Assignment& assignment, const Value& score) {
  const Indexes& counts = assignment.counts;
  return kMemberStep(
      assembly.size() - 1, assembly.ifShown(counts), std::reduce(counts.begin(), counts.end()),
      sizeOf(counts) - static_cast<int>(std::ranges::count(counts, 0)), assignment.features,
      assembly.trainingError(), score.isNull() ? 0 : score["error"].number(),
      score.isNull() ? 0 : score["rowCount"].integer());
}

}  // namespace

Parameter memberCountParameter(int byDefault) {
  return {.name = "nEstimators",
          .byDefault = byDefault,
          .legal = {1, kMemberLimit.most},
          .slider = {1, 200},
          .appliesWhen = {"samples", {Value()}}};
}

Parameter bootstrapParameter(bool byDefault) {
  return {.name = "bootstrap",
          .kind = ParameterKind::kFlag,
          .byDefault = byDefault,
          .appliesWhen = {"samples", {Value()}},
          .isAdvanced = true};
}

Parameter maxFeaturesParameter(const Value& byDefault, std::optional<Task> onlyFor) {
  return {.name = "maxFeatures",
          .kind = ParameterKind::kReal,
          .byDefault = byDefault,
          .takesNull = true,
          .legal = {1e-9, kColumnLimit.most},
          .slider = {1, 20},
          .choices = {"sqrt", "log2"},
          .onlyFor = onlyFor};
}

int featureCountOf(const Params& params, const Dataset& data) {
  const double total = data.features.columnCount();
  double count = params.ifSet(kMaxFeatures).value_or(total);
  if (count < 1) count *= total * (1 + kTieTolerance);
  if (params[kMaxFeatures] == "sqrt") count = std::sqrt(total);
  if (params[kMaxFeatures] == "log2") count = std::log2(total);
  return std::max(1, static_cast<int>(count));
}

std::vector<Indexes> givenSamples(const Params& params, const Dataset& data) {
  std::vector<Indexes> samples;
  for (const Indexes& rows : params.rowLists(kSamples, data)) {
    if (rows.empty()) throw Error(kEmptySample(sizeOf(samples)));
    Indexes& counts = samples.emplace_back(data.rowCount());
    for (const int row : rows) ++counts[row];
  }
  return samples;
}

Value fitBag(const Dataset& data, const Params& params, BaseLearner learner, FeatureDraw features,
             Run& run) {
  const Combination combination = chosenCombination(params);
  Assembly assembly(data, std::move(learner), combination, run);
  OutOfBag outOfBag(data, assembly.rows(), combination, run.random().bits());
  const std::vector<Indexes> given = givenSamples(params, data);
  const int memberCount = given.empty() ? params.integer(kMemberCount) : sizeOf(given);
  Assignment assignment{.weights = data.weights};
  for (int member = 0; member < memberCount; ++member) {
    assignment.counts = given.empty() ? drawRows(data, params, run.random()) : given[member];
    assignment.features = drawFeatures(features, data.features.columnCount(), run.random());
    outOfBag.add(assembly.fit(assignment), assignment.counts, params.flag(kPermutationImportance));
    assembly.admit(1);
    if (Recorder* recorder = run.recorder())
      recorder->record(memberStep(assembly, assignment, outOfBag.score()));
    run.progress((member + 1.0) / memberCount);
  }
  const Value score = outOfBag.score();
  return std::move(assembly)
      .save()
      .with("outOfBag", score)
      .with("permutationImportances", outOfBag.permutationImportances());
}

std::vector<const EventType*> bagSteps() { return {&kEnsembleStartStep, &kMemberStep, &kVoteStep}; }

}  // namespace goldpan
