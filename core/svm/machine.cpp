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
  // A row whose decision is 0 pulls neither way, so one can make the count even.
  Numbers values = decisions;
  values.resize((values.size() + 1) / 2 * 2);
  double aimed = 0;
  const std::array aims{1 / (negativeCount + 2), (positiveCount + 1) / (positiveCount + 2)};
  for (int i = 0; i < sizeOf(places); ++i)
    aimed += aims[data.labels[places[i]] == positive ? 1 : 0] * decisions[i];
  steepness = 0;
  for (int iteration = 0; iteration < 12; ++iteration) {
    Pair reached{};
    Pair curvatures{};
    for (int i = 0; i < sizeOf(values); i += 2) {
      const Pair decision = loadPair(&values[i]);
      const Pair probability = logistic(steepness * decision);
      reached += probability * decision;
      curvatures += probability * (1 - probability) * decision * decision;
    }
    const double curvature = curvatures[0] + curvatures[1];
    const double change = curvature > 0 ? (aimed - reached[0] - reached[1]) / curvature : 0;
    steepness += change;
    if (std::abs(change) <= 1e-9 * std::abs(steepness)) break;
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
