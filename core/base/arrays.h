#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <numeric>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace goldpan {

using Numbers = std::vector<double>;
using Floats = std::vector<float>;
using Indexes = std::vector<std::int32_t>;
using Strings = std::vector<std::string>;

// Counts and indexes are `int` throughout; the stated limits keep them in range.
template <class Container>
int sizeOf(const Container& container) {
  return static_cast<int>(container.size());
}

// 0, 1, ..., count - 1.
inline Indexes firstIndexes(int count) {
  Indexes indexes(count);
  std::iota(indexes.begin(), indexes.end(), 0);
  return indexes;
}

// Writes every index and advances past the wanted ones, which takes no branch.
template <class IsWanted>
Indexes indexesWhere(int count, IsWanted isWanted) {
  Indexes indexes(count);
  int kept = 0;
  for (int index = 0; index < count; ++index) {
    const bool keeps = isWanted(index);
    indexes[kept] = index;
    kept += static_cast<int>(keeps);
  }
  indexes.resize(kept);
  return indexes;
}

inline double sum(std::span<const double> values) {
  return std::accumulate(values.begin(), values.end(), 0.0);
}

// Makes them add up to 1, unless they are all 0.
inline void normalize(std::span<double> values) {
  const double total = sum(values);
  if (total == 0) return;
  for (double& value : values) value /= total;
}

template <class Item>
std::vector<Item> pick(const std::vector<Item>& items, std::span<const std::int32_t> indexes) {
  std::vector<Item> picked;
  picked.reserve(indexes.size());
  for (const int index : indexes) picked.push_back(items[index]);
  return picked;
}

// Both lists rise.
inline Indexes without(const Indexes& indexes, const Indexes& unwanted) {
  Indexes rest;
  rest.reserve(indexes.size());
  std::ranges::set_difference(indexes, unwanted, std::back_inserter(rest));
  return rest;
}

template <class Item, class Range>
void append(std::vector<Item>& items, const Range& more) {
  items.insert(items.end(), more.begin(), more.end());
}

// Row-major storage. Eigen maps it where there is algebra to do (see eigen.h), which keeps
// Eigen's compile time out of every other file.
class Matrix {
 public:
  Matrix() = default;
  Matrix(int rowCount, int columnCount)
      : rowCount_(rowCount),
        columnCount_(columnCount),
        cells_(static_cast<std::size_t>(rowCount) * columnCount) {}
  Matrix(Numbers cells, int columnCount)
      : rowCount_(sizeOf(cells) / columnCount),
        columnCount_(columnCount),
        cells_(std::move(cells)) {}

  int rowCount() const { return rowCount_; }
  int columnCount() const { return columnCount_; }
  std::span<double> operator[](int row) { return {cells_.data() + start(row), width()}; }
  std::span<const double> operator[](int row) const {
    return {cells_.data() + start(row), width()};
  }
  Matrix pickRows(std::span<const std::int32_t> rows) const {
    Numbers picked;
    picked.reserve(rows.size() * width());
    for (const int row : rows) append(picked, (*this)[row]);
    return {std::move(picked), columnCount_};
  }
  const Numbers& cells() const { return cells_; }
  std::span<double> all() { return cells_; }
  Numbers release() && { return std::move(cells_); }

 private:
  std::size_t width() const { return static_cast<std::size_t>(columnCount_); }
  std::size_t start(int row) const { return row * width(); }

  int rowCount_ = 0;
  int columnCount_ = 0;
  Numbers cells_;
};

}  // namespace goldpan
