#pragma once

#include "core/data/table.h"
#include "core/model/params.h"

namespace goldpan {

// With `takesDistances`, the table may itself be the distances between its rows.
Parameter metricParameter(bool takesDistances);
extern const Parameter kMetric;
extern const Parameter kMinkowskiPower;

// A distance between rows. Searches work on rows as `embed` gives them, and on keys, which rise
// with the distance and are quicker to work out.
class Metric {
 public:
  // Euclidean.
  Metric() = default;
  // By the parameters above.
  Metric(const Params& params, const Table& table);
  explicit Metric(const Value& saved);
  Value save() const;

  // Whether it compares categories as they are.
  static bool takesNominal(const Params& params);
  static Intake intakeUnder(const Params& params);

  // The key is then the squared Euclidean distance between embedded rows.
  bool isEuclidean() const { return form_ == Form::kPower && power_ == 2; }
  bool keepsRows() const { return angle_ == Angle::kNone; }
  // The metric that gives the same keys on rows that are embedded already.
  Metric onEmbeddedRows() const {
    Metric plain = *this;
    plain.angle_ = Angle::kNone;
    return plain;
  }
  Matrix embed(const Matrix& rows, bool areQueries) const;

  double key(std::span<const double> a, std::span<const double> b) const;
  // No point of the box has a lower one.
  double keyToBox(std::span<const double> point, std::span<const double> low,
                  std::span<const double> high) const;
  double distanceOf(double key) const;
  double keyOfDistance(double distance) const;
  // A length obeys the triangle inequality, which a ball tree needs.
  double lengthOf(double key) const;
  double keyOfLength(double length) const;

 private:
  enum class Form : std::uint8_t { kPower, kLargest, kMeanOfParts, kJaccard };
  // Rows are put on the unit sphere: as they are, or less their own mean.
  enum class Angle : std::uint8_t { kNone, kCosine, kCorrelation };

  template <class GapOf>
  double combine(int columnCount, GapOf gapOf) const;

  Form form_ = Form::kPower;
  Angle angle_ = Angle::kNone;
  double power_ = 2;
  // For a mean of parts: each column's range, or 0 where any difference counts as 1.
  Numbers ranges_;
};

}  // namespace goldpan
