#include "core/data/table.h"

#include <algorithm>

#include "core/base/limits.h"

namespace goldpan {
namespace {

const ErrorEvent<std::string, int, double> kNumberTooLarge{"number-too-large",
                                                           {"column", "row", "most"}};

Column columnFrom(const Value& source) {
  Column column{.name = source["name"].text(), .levelCount = source["levelCount"].integer()};
  if (source["values"].is<Indexes>()) {
    const Indexes& levels = source["values"].indexes();
    column.values.resize(levels.size());
    std::ranges::transform(levels, column.values.begin(),
                           [](int level) { return level < 0 ? kMissing : level; });
    return column;
  }
  column.values = source["values"].numbers();
  const auto huge = std::ranges::find_if(
      column.values, [](double value) { return std::abs(value) > kLargestNumber; });
  if (huge != column.values.end()) {
    const auto row = static_cast<int>(huge - column.values.begin());
    throw Error(kNumberTooLarge(column.name, row, kLargestNumber));
  }
  return column;
}

}  // namespace

Table Table::from(const Value& columns) {
  Table table;
  for (const Value& column : columns.list()) table.columns.push_back(columnFrom(column));
  kRowLimit.check(table.rowCount());
  return table;
}

Matrix Table::toMatrix() const {
  Matrix matrix(rowCount(), columnCount());
  // So many rows stay in the cache while each column fills in its part of them.
  constexpr int kRowsTogether = 64;
  const int width = columnCount();
  for (int first = 0; first < matrix.rowCount(); first += kRowsTogether) {
    const int count = std::min(kRowsTogether, matrix.rowCount() - first);
    for (int column = 0; column < width; ++column) {
      const double* from = &columns[column].values[first];
      double* to = &matrix[first][column];
      for (int i = 0; i < count; ++i) to[i * width] = from[i];
    }
  }
  return matrix;
}

Numbers Table::inOriginalUnits(const Matrix& points) const {
  Numbers cells = points.cells();
  for (int i = 0; i < sizeOf(cells); ++i) {
    cells[i] = columns[i % columnCount()].scaling.undo(cells[i]);
  }
  return cells;
}

Indexes Dataset::rowsWithWeight() const {
  return indexesWhere(rowCount(), [this](int row) { return weights[row] > 0; });
}

Numbers Dataset::classWeights() const {
  Numbers totals(classCount);
  for (int row = 0; row < rowCount(); ++row) totals[labels[row]] += weights[row];
  return totals;
}

Numbers Dataset::balancingFactors() const {
  Numbers factors = classWeights();
  const double even = sum(factors) / sizeOf(presentClasses());
  for (double& factor : factors) factor = factor > 0 ? even / factor : 0;
  return factors;
}

Indexes Dataset::presentClasses() const {
  const Numbers totals = classWeights();
  return indexesWhere(classCount, [&](int label) { return totals[label] > 0; });
}

double Dataset::lossOf(std::span<const double> answer, int row) const {
  if (!isRegression()) return winner(answer) == labels[row] ? 0 : 1;
  double squares = 0;
  for (int target = 0; target < sizeOf(answer); ++target) {
    const double miss = answer[target] - targets[row][target];
    squares += miss * miss;
  }
  return squares / sizeOf(answer);
}

double Dataset::errorOf(const Matrix& answers) const {
  double loss = 0;
  for (int row = 0; row < rowCount(); ++row) loss += weights[row] * lossOf(answers[row], row);
  return loss / sum(weights);
}

void Dataset::keepRows(const Indexes& rows) {
  for (Column& column : features.columns) {
    column.values = pick(column.values, rows);
    column.ranking = nullptr;
  }
  if (!labels.empty()) labels = pick(labels, rows);
  if (isRegression()) targets = targets.pickRows(rows);
  weights = pick(weights, rows);
  rowIds = pick(rowIds, rows);
}

}  // namespace goldpan
