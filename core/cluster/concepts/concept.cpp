#include "core/cluster/concepts/concept.h"

#include <algorithm>
#include <numbers>
#include <optional>

#include "core/base/algebra.h"
#include "core/base/limits.h"
#include "core/data/summary.h"

namespace goldpan {
namespace {

constexpr double kUsualAcuity = 0.3;

}  // namespace

void Concept::add(const Concept& other) {
  weight += other.weight;
  counts.resize(other.counts.size());
  numbers.resize(other.numbers.size());
  addMultiple(counts, 1, other.counts);
  for (int i = 0; i < sizeOf(numbers); ++i) numbers[i].add(other.numbers[i]);
}

Predictability::Predictability(const Dataset& data, std::optional<double> acuity)
    : data_(data), acuity_(acuity.value_or(kUsualAcuity)) {
  double width = 0;
  for (const Column& column : data.features.columns) {
    width += column.isNominal() ? column.levelCount : 3;
    if (column.isNominal()) continue;
    const double deviation = summarize(column, data.weights).deviation;
    units_.push_back(acuity || deviation == 0 ? 1 : deviation);
  }
  kCellLimit.check(2 * width * data.rowCount());
}

// A row of no weight still finds a place, as the limit of a light one.
Concept Predictability::ofRow(int row) const {
  Concept own{.weight = std::max(data_.weights[row], 1e-60)};
  for (const Column& column : data_.features.columns) {
    const int start = sizeOf(own.counts);
    own.counts.resize(start + column.levelCount);
    if (column.isNominal()) {
      own.counts[start + static_cast<int>(column.values[row])] = own.weight;
    } else {
      own.numbers.push_back({own.weight, column.values[row] / units_[own.numbers.size()]});
    }
  }
  return own;
}

double Predictability::of(const Concept& own, const Concept* more) const {
  const double weight = own.weight + (more != nullptr ? more->weight : 0);
  double squares = dot(own.counts, own.counts);
  if (more != nullptr)
    squares += 2 * dot(own.counts, more->counts) + dot(more->counts, more->counts);
  double sharpness = 0;
  for (int i = 0; i < sizeOf(own.numbers); ++i) {
    Moments moments = own.numbers[i];
    if (more != nullptr) moments.add(more->numbers[i]);
    sharpness += 1 / std::max(acuity_, moments.deviation());
  }
  return squares / weight + weight * sharpness * std::numbers::inv_sqrtpi / 2;
}

}  // namespace goldpan
