#include "core/evaluate/measures.h"

#include <cmath>

#include "core/base/sort.h"

namespace goldpan {
namespace {

Value ratio(double above, double below) { return below > 0 ? Value(above / below) : Value(); }

// One class against the rest.
struct Tally {
  double truePositives = 0;
  double falsePositives = 0;
  double falseNegatives = 0;
  double trueNegatives = 0;

  double actual() const { return truePositives + falseNegatives; }
  double predicted() const { return truePositives + falsePositives; }
  // From the counts, so that it is 0, and not undefined, for a class that is never predicted.
  Value fMeasure(double beta) const {
    return ratio((1 + beta * beta) * truePositives, beta * beta * actual() + predicted());
  }
  Value rates(double beta) const {
    const double negatives = falsePositives + trueNegatives;
    return Value::record()
        .with("precision", ratio(truePositives, predicted()))
        .with("recall", ratio(truePositives, actual()))
        .with("specificity", ratio(trueNegatives, negatives))
        .with("falsePositiveRate", ratio(falsePositives, negatives))
        .with("f1", fMeasure(1))
        .with("fBeta", fMeasure(beta));
  }
  Value save(double beta) const {
    return rates(beta)
        .with("truePositives", truePositives)
        .with("falsePositives", falsePositives)
        .with("falseNegatives", falseNegatives)
        .with("trueNegatives", trueNegatives);
  }
};

// A class that is neither present nor predicted has no tally.
std::vector<Tally> talliesOf(const Matrix& confusion) {
  const int count = confusion.rowCount();
  std::vector<Tally> tallies(count);
  for (int actual = 0; actual < count; ++actual) {
    for (int predicted = 0; predicted < count; ++predicted) {
      const double cell = confusion[actual][predicted];
      (actual == predicted ? tallies[actual].truePositives : tallies[actual].falseNegatives) +=
          cell;
      if (actual != predicted) tallies[predicted].falsePositives += cell;
    }
  }
  const double total = sum(confusion.cells());
  for (Tally& tally : tallies) {
    const double touched = tally.actual() + tally.falsePositives;
    // What weights leave over by rounding is no row.
    if (touched > 0 && total - touched > 1e-12 * total) tally.trueNegatives = total - touched;
  }
  return tallies;
}

// Of each rate, over the classes that have it.
Value meanRates(const std::vector<Tally>& tallies, double beta) {
  Value::List all;
  for (const Tally& tally : tallies) all.push_back(tally.rates(beta));
  Value means = Value::record();
  for (const auto& [name, first] : all.front().fields()) {
    Numbers known;
    for (const Value& rates : all) {
      if (!rates[name].isNull()) known.push_back(rates[name].number());
    }
    means.set(name, ratio(sum(known), sizeOf(known)));
  }
  return means;
}

}  // namespace

Matrix confusionOf(const Indexes& actual, const Indexes& predicted, const Numbers& weights,
                   int classCount) {
  Matrix confusion(classCount, classCount);
  for (int row = 0; row < sizeOf(actual); ++row)
    confusion[actual[row]][predicted[row]] += weights[row];
  return confusion;
}

Value measureConfusion(const Matrix& confusion, double beta, const Numbers& costs) {
  const std::vector<Tally> tallies = talliesOf(confusion);
  const Numbers& cells = confusion.cells();
  const double total = sum(cells);
  Tally pooled;
  double chance = 0;
  Value::List perClass;
  for (const Tally& tally : tallies) {
    pooled.truePositives += tally.truePositives;
    pooled.falsePositives += tally.falsePositives;
    pooled.falseNegatives += tally.falseNegatives;
    pooled.trueNegatives += tally.trueNegatives;
    chance += tally.actual() / total * (tally.predicted() / total);
    perClass.push_back(tally.save(beta));
  }
  const double accuracy = pooled.truePositives / pooled.actual();
  return Value::record()
      .with("accuracy", accuracy)
      .with("error", pooled.falseNegatives / pooled.actual())
      .with("chanceAgreement", chance)
      .with("kappa", ratio(accuracy - chance, chance < 1 - 1e-12 ? 1 - chance : 0))
      .with("totalCost", costs.empty()
                             ? pooled.falseNegatives
                             : std::inner_product(cells.begin(), cells.end(), costs.begin(), 0.0))
      .with("perClass", std::move(perClass))
      .with("macro", meanRates(tallies, beta))
      .with("micro", pooled.save(beta));
}

Value measureErrors(const Matrix& actual, const Matrix& predicted, const Numbers& weights) {
  const double total = sum(weights);
  double squares = 0;
  double misses = 0;
  double spreads = 0;
  Numbers explained;
  for (int target = 0; target < actual.columnCount(); ++target) {
    // About the first value, so that a constant target has no spread at all.
    const auto valueAt = [&](int row) { return actual[row][target] - actual[0][target]; };
    double center = 0;
    for (int row = 0; row < actual.rowCount(); ++row) center += weights[row] * valueAt(row) / total;
    double own = 0;
    double spread = 0;
    for (int row = 0; row < actual.rowCount(); ++row) {
      const double miss = predicted[row][target] - actual[row][target];
      own += weights[row] * miss * miss;
      misses += weights[row] * std::abs(miss);
      spread += weights[row] * (valueAt(row) - center) * (valueAt(row) - center);
    }
    squares += own;
    spreads += spread;
    if (spread > 0) explained.push_back(1 - own / spread);
  }
  const double count = total * actual.columnCount();
  return Value::record()
      .with("mse", squares / count)
      .with("rmse", std::sqrt(squares / count))
      .with("mae", misses / count)
      .with("r2", ratio(sum(explained), sizeOf(explained)))
      .with("squaredError", squares)
      .with("spread", spreads);
}

Curves::Curves(std::span<const double> scores, const Indexes& isPositive, const Numbers& weights) {
  Numbers negated;
  // Adding 0 makes the two zeros one.
  for (const double score : scores) negated.push_back(-score + 0.0);
  order = ascendingOrder(negated);
  for (const int row : order) {
    if (thresholds.empty() || scores[row] != thresholds.back()) {
      thresholds.push_back(scores[row]);
      truePositives.push_back(truePositives.back());
      falsePositives.push_back(falsePositives.back());
    }
    (isPositive[row] != 0 ? truePositives : falsePositives).back() += weights[row];
  }
}

Value Curves::area() const {
  double twice = 0;
  for (int point = 1; point < sizeOf(truePositives); ++point) {
    twice += (falsePositives[point] - falsePositives[point - 1]) *
             (truePositives[point] + truePositives[point - 1]);
  }
  return ratio(twice / 2, truePositives.back() * falsePositives.back());
}

Value Curves::averagePrecision() const {
  double total = 0;
  for (int point = 1; point < sizeOf(truePositives); ++point) {
    const double hits = truePositives[point];
    total += (hits - truePositives[point - 1]) * hits / (hits + falsePositives[point]);
  }
  return ratio(total, truePositives.back());
}

}  // namespace goldpan
