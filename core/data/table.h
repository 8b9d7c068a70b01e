#pragma once

#include <cmath>
#include <limits>
#include <memory>
#include <string>
#include <vector>

#include "core/base/value.h"

namespace goldpan {

inline constexpr double kMissing = std::numeric_limits<double>::quiet_NaN();

// Sums of squares of numbers up to this size cannot overflow.
inline constexpr double kLargestNumber = 1e100;

inline bool isMissing(double value) { return std::isnan(value); }

// How a column was scaled: value = (original - offset) / scale.
struct Scaling {
  double offset = 0;
  double scale = 1;

  double apply(double original) const { return (original - offset) / scale; }
  double undo(double value) const { return value * scale + offset; }
};

struct Ranking;

struct Column {
  std::string name;
  // A nominal column's values are level indexes. The library keeps the levels' names.
  Numbers values;
  // 0 for a numeric column.
  int levelCount = 0;
  Scaling scaling;
  // Of a numeric column, for an algorithm that sorts rows.
  std::shared_ptr<const Ranking> ranking;

  bool isNominal() const { return levelCount > 0; }
};

// At least one column, all of one length.
struct Table {
  std::vector<Column> columns;

  // From a list of {name, values, levelCount}; nominal values are indexes, negative if missing.
  static Table from(const Value& columns);

  int rowCount() const { return sizeOf(columns.front().values); }
  int columnCount() const { return sizeOf(columns); }
  Matrix toMatrix() const;
  // Points of this table's space, row by row, in the units that the user knows.
  Numbers inOriginalUnits(const Matrix& points) const;
};

// What an algorithm learns from.
struct Dataset {
  Table features;
  // To classify: each row's class.
  Indexes labels;
  int classCount = 0;
  // To regress: rows by targets.
  Matrix targets;
  Numbers weights;
  // Each row's place in the user's table, which steps and models refer to.
  Indexes rowIds;

  int rowCount() const { return features.rowCount(); }
  bool isRegression() const { return targets.columnCount() > 0; }
  // The length of a model's answer about one row.
  int answerWidth() const { return isRegression() ? targets.columnCount() : classCount; }
  Indexes rowsWithWeight() const;
  // Each class's total.
  Numbers classWeights() const;
  // What would give the classes that have weight equal totals, with the same sum.
  Numbers balancingFactors() const;
  // Those that have weight.
  Indexes presentClasses() const;
  // How wrong an answer is: 0 or 1 for a class, and the mean squared error for targets.
  double lossOf(std::span<const double> answer, int row) const;
  // Its weighted mean, given an answer for each row.
  double errorOf(const Matrix& answers) const;

  // `rows` never fall.
  void keepRows(const Indexes& rows);
};

}  // namespace goldpan
