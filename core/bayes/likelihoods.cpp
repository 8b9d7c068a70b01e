#include "core/bayes/likelihoods.h"

#include "core/base/batches.h"
#include "core/base/limits.h"
#include "core/base/simd.h"
#include "core/data/bins.h"
#include "core/data/moments.h"

namespace goldpan {
namespace {

// Beside the whole column's. It keeps the density of a class with one value finite.
constexpr double kLeastVariance = 1e-9;

struct Cell {
  double height;
  double weight;
  int label;
};

}  // namespace

Value countLevels(const Dataset& data, const Column& column, const Numbers& edges,
                  const Smoothing& smoothing) {
  const int levelCount = column.isNominal() ? column.levelCount : sizeOf(edges) + 1;
  kCellLimit.check(1.0 * levelCount * data.classCount);
  Matrix counts(levelCount, data.classCount);
  Numbers totals(data.classCount);
  for (int row = 0; row < data.rowCount(); ++row) {
    const double value = column.values[row];
    if (isMissing(value)) continue;
    counts[column.isNominal() ? static_cast<int>(value) : binOf(edges, value)][data.labels[row]] +=
        data.weights[row];
    totals[data.labels[row]] += data.weights[row];
  }
  const double m = smoothing.m + smoothing.alpha * levelCount;
  Matrix probabilities = counts;
  for (int level = 0; level < levelCount; ++level) {
    for (int label = 0; label < data.classCount; ++label) {
      const double p = smoothing.p.empty() ? 1.0 / levelCount : smoothing.p[label];
      probabilities[level][label] =
          totals[label] + m > 0 ? (counts[level][label] + m * p) / (totals[label] + m) : p;
    }
  }
  return Value::record()
      .with("edges", edges)
      .with("counts", counts.cells())
      .with("probabilities", probabilities.cells());
}

Value fitNormals(const Dataset& data, const Column& column, bool isSample) {
  const auto first = std::ranges::find_if_not(column.values, isMissing);
  if (first == column.values.end()) return {};
  // Each class's weight and rows. Its mean is of heights above the first value, which keeps their
  // digits.
  std::vector<Pair> sizes(data.classCount);
  Numbers means(data.classCount);
  Numbers variances(data.classCount);
  const auto forEachCell = [&](auto use) {
    const auto read = [values = column.values.data(), labels = data.labels.data(),
                       weights = data.weights.data(), origin = *first](int row) {
      return Cell{values[row] - origin, weights[row], labels[row]};
    };
    inBatches(data.rowCount(), read, [use](Cell cell) {
      if (!isMissing(cell.height)) use(cell);
    });
  };
  forEachCell([sizes = sizes.data(), means = means.data()](Cell cell) {
    sizes[cell.label] += Pair{cell.weight, 1};
    means[cell.label] += cell.weight * cell.height;
  });
  for (int label = 0; label < data.classCount; ++label)
    means[label] = sizes[label][0] > 0 ? means[label] / sizes[label][0] : 0;
  forEachCell([means = means.data(), variances = variances.data()](Cell cell) {
    const double gap = cell.height - means[cell.label];
    variances[cell.label] += cell.weight * gap * gap;
  });
  Moments whole;
  for (int label = 0; label < data.classCount; ++label)
    whole.add({sizes[label][0], means[label], variances[label]});
  const double wholeVariance = whole.deviation() * whole.deviation();
  if (wholeVariance == 0) return {};
  for (int label = 0; label < data.classCount; ++label) {
    const double total = sizes[label][0];
    means[label] = *first + (total > 0 ? means[label] : whole.mean);
    // A row is a weight of 1, unless the weights are smaller than that.
    const double oneRow = total > 0 ? std::min(1.0, total / sizes[label][1]) : 0;
    const double freedom = total - (isSample ? oneRow : 0);
    variances[label] = freedom > 0
                           ? std::max(variances[label] / freedom, kLeastVariance * wholeVariance)
                           : wholeVariance;
  }
  return Value::record().with("means", means).with("variances", variances);
}

}  // namespace goldpan
