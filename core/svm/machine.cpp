#include "core/svm/machine.h"

#include "core/base/limits.h"
#include "core/base/simd.h"

namespace goldpan {

Value Machine::save(const Dataset& data) const {
  double squaredNorm = 0;
  for (int i = 0; i < sizeOf(decisions); ++i) squaredNorm += betas[i] * (decisions[i] - bias);
  return Value::record()
      .with("positive", positive)
      .with("negative", negative)
      .with("places", places)
      .with("rows", pick(data.rowIds, places))
      .with("betas", betas)
      .with("caps", caps)
      .with("decisions", decisions)
      .with("bias", bias)
      .with("epsilon", epsilon)
      .with("weights", weights)
      .with("squaredNorm", std::max(0.0, squaredNorm))
      .with("steepness", steepness);
}

// Newton's method rises to the likeliest steepness from 0. The aims stop short of 0 and 1, which
// keeps it finite where the classes are apart.
void Machine::fitSteepness(const Dataset& data) {
  const auto positiveCount =
      static_cast<double>(std::ranges::count(pick(data.labels, places), positive));
  const double negativeCount = sizeOf(places) - positiveCount;
  steepness = 0;
  for (int iteration = 0; iteration < 12; ++iteration) {
    double slope = 0;
    double curvature = 0;
    for (int i = 0; i < sizeOf(places); ++i) {
      const double aim = data.labels[places[i]] == positive
                             ? (positiveCount + 1) / (positiveCount + 2)
                             : 1 / (negativeCount + 2);
      const double probability = logistic(steepness * decisions[i]);
      slope += (aim - probability) * decisions[i];
      curvature += probability * (1 - probability) * decisions[i] * decisions[i];
    }
    if (curvature > 0) steepness += slope / curvature;
  }
  if (!std::isfinite(steepness) || steepness < 0.01) steepness = 0.01;
}

std::vector<Machine> planMachines(const Dataset& data, bool pairsClasses) {
  const Indexes all = firstIndexes(data.rowCount());
  if (data.isRegression()) return {static_cast<std::size_t>(data.answerWidth()), {.places = all}};
  const Indexes classes = data.presentClasses();
  std::vector<Machine> machines;
  if (!pairsClasses && sizeOf(classes) > 2) {
    for (const int label : classes) machines.push_back({.positive = label, .places = all});
    return machines;
  }
  kMemberLimit.check(sizeOf(classes) * (sizeOf(classes) - 1.0) / 2);
  for (int first = 0; first < sizeOf(classes); ++first) {
    for (const int second : std::span(classes).subspan(first + 1)) {
      const auto isEither = [&](int row) {
        return data.labels[row] == classes[first] || data.labels[row] == second;
      };
      machines.push_back({.positive = second,
                          .negative = classes[first],
                          .places = indexesWhere(data.rowCount(), isEither)});
      machines.back().places.shrink_to_fit();
    }
  }
  return machines;
}

}  // namespace goldpan
