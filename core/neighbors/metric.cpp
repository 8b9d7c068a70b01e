#include "core/neighbors/metric.h"

#include "core/base/algebra.h"
#include "core/neighbors/distance.h"

namespace goldpan {

Parameter metricParameter(bool takesDistances) {
  Strings choices{"minkowski",   "euclidean", "manhattan", "chebyshev", "cosine",
                  "correlation", "hamming",   "jaccard",   "mixed"};
  if (takesDistances) choices.emplace_back("precomputed");
  return {.name = "metric",
          .kind = ParameterKind::kChoice,
          .byDefault = "minkowski",
          .choices = choices};
}

const Parameter kMetric = metricParameter(false);
const Parameter kMinkowskiPower{.name = "p",
                                .kind = ParameterKind::kReal,
                                .byDefault = 2,
                                .legal = {0.01, 1000},
                                .slider = {0.3, 10},
                                .isLogarithmic = true,
                                .appliesWhen = {"metric", {"minkowski"}}};

Metric::Metric(const Params& params, const Table& table) {
  const Value& name = params[kMetric];
  if (name == "minkowski") power_ = params.real(kMinkowskiPower);
  if (name == "manhattan") power_ = 1;
  if (name == "chebyshev") form_ = Form::kLargest;
  if (name == "jaccard") form_ = Form::kJaccard;
  if (name == "cosine") angle_ = Angle::kCosine;
  if (name == "correlation") angle_ = Angle::kCorrelation;
  if (!takesNominal(params)) return;
  form_ = Form::kMeanOfParts;
  for (const Column& column : table.columns) {
    const auto [least, greatest] = std::ranges::minmax(column.values);
    ranges_.push_back(name == "mixed" && !column.isNominal() ? greatest - least : 0);
  }
}

Metric::Metric(const Value& saved)
    : form_(static_cast<Form>(saved["form"].integer())),
      angle_(static_cast<Angle>(saved["angle"].integer())),
      power_(saved["power"].number()),
      ranges_(saved["ranges"].numbers()) {}

Value Metric::save() const {
  return Value::record()
      .with("form", static_cast<int>(form_))
      .with("angle", static_cast<int>(angle_))
      .with("power", power_)
      .with("ranges", ranges_);
}

bool Metric::takesNominal(const Params& params) {
  return params[kMetric] == "hamming" || params[kMetric] == "mixed";
}

// Scaling would turn Jaccard's zeros into other numbers.
Intake Metric::intakeUnder(const Params& params) {
  return {.takesNominal = takesNominal(params),
          .caresAboutScale = !takesNominal(params) && params[kMetric] != "jaccard"};
}

// A query stands this far off the sphere, so that rows in its own direction tie, whatever their
// rounding.
constexpr double kLift = 1e-9;

// On the unit sphere, 1 - cosine is half the squared distance. A row with no direction gets one of
// its own, at right angles to every other.
Matrix Metric::embed(const Matrix& rows, bool areQueries) const {
  if (keepsRows()) return rows;
  const int width = rows.columnCount();
  Matrix units(rows.rowCount(), width + 2);
  for (int row = 0; row < rows.rowCount(); ++row) {
    const std::span<double> unit = units[row].first(width);
    const double origin = angle_ == Angle::kCorrelation ? rows[row][0] : 0;
    std::ranges::transform(rows[row], unit.begin(),
                           [origin](double cell) { return cell - origin; });
    const double mean = angle_ == Angle::kCorrelation ? sum(unit) / width : 0;
    for (double& cell : unit) cell -= mean;
    const double length = std::sqrt(dot(unit, unit));
    for (double& cell : unit) cell = length > 0 ? cell / length : 0;
    if (areQueries) units[row][width + 1] = kLift;
    if (length == 0) units[row][areQueries ? width + 1 : width] = 1;
  }
  return units;
}

// A general power is taken of shares of the largest gap, so that it cannot overflow.
template <class GapOf>
double Metric::combine(int columnCount, GapOf gapOf) const {
  double total = 0;
  if (form_ == Form::kMeanOfParts) {
    for (int i = 0; i < columnCount; ++i)
      total += ranges_[i] > 0 ? gapOf(i) / ranges_[i] : static_cast<double>(gapOf(i) > 0);
    return total / columnCount;
  }
  if (form_ == Form::kPower && (power_ == 1 || power_ == 2)) {
    for (int i = 0; i < columnCount; ++i) total += power_ == 1 ? gapOf(i) : gapOf(i) * gapOf(i);
    return total;
  }
  if (form_ == Form::kPower && power_ < 1) {
    for (int i = 0; i < columnCount; ++i) total += std::pow(gapOf(i), power_);
    return total;
  }
  Pair largest{};
  for (int i = 0; i < columnCount; ++i) largest = greater(largest, both(gapOf(i)));
  if (form_ == Form::kLargest || largest[0] == 0) return largest[0];
  for (int i = 0; i < columnCount; ++i) total += std::pow(gapOf(i) / largest[0], power_);
  return largest[0] * std::pow(total, 1 / power_);
}

double Metric::key(std::span<const double> a, std::span<const double> b) const {
  if (isEuclidean()) return squaredDistance(a, b);
  if (form_ != Form::kJaccard)
    return combine(sizeOf(a), [a, b](int i) { return std::abs(a[i] - b[i]); });
  double inOne = 0;
  double inEither = 0;
  for (int i = 0; i < sizeOf(a); ++i) {
    inOne += static_cast<double>((a[i] != 0) != (b[i] != 0));
    inEither += static_cast<double>(a[i] != 0 || b[i] != 0);
  }
  return inEither > 0 ? inOne / inEither : 0;
}

double Metric::keyToBox(std::span<const double> point, std::span<const double> low,
                        std::span<const double> high) const {
  if (form_ == Form::kJaccard) return 0;
  return combine(sizeOf(point), [=](int i) {
    const Pair gaps = greater(Pair{low[i] - point[i], point[i] - high[i]}, Pair{});
    return gaps[0] + gaps[1];
  });
}

double Metric::distanceOf(double key) const {
  if (!keepsRows()) return key < 2 * kLift * kLift ? 0 : key / 2;
  if (form_ == Form::kPower && power_ < 1) return std::min(std::pow(key, 1 / power_), 1e300);
  return lengthOf(key);
}

double Metric::keyOfDistance(double distance) const {
  if (!keepsRows()) return 2 * (distance + kLift * kLift);
  return form_ == Form::kPower && power_ < 1 ? std::pow(distance, power_) : keyOfLength(distance);
}

double Metric::lengthOf(double key) const { return isEuclidean() ? std::sqrt(key) : key; }
double Metric::keyOfLength(double length) const { return isEuclidean() ? length * length : length; }

}  // namespace goldpan
