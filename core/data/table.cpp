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
    for (const int level : source["values"].indexes()) {
      column.values.push_back(level < 0 ? kMissing : level);
    }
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
  for (int row = 0; row < matrix.rowCount(); ++row) {
    for (int column = 0; column < matrix.columnCount(); ++column) {
      matrix[row][column] = columns[column].values[row];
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

void Dataset::keepRows(const Indexes& rows) {
  for (Column& column : features.columns) column.values = pick(column.values, rows);
  if (!labels.empty()) labels = pick(labels, rows);
  weights = pick(weights, rows);
  rowIds = pick(rowIds, rows);
}

}  // namespace goldpan
