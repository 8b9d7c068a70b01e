#pragma once

#include <span>

#include "core/base/value.h"

namespace goldpan {

// What some groups of training rows hold, such as a tree's nodes, as parallel arrays.
struct Groups {
  static constexpr const char* kTypeName = "Groups";

  explicit Groups(int valuesInEach) : width(valuesInEach) {}
  Value save() const&;
  Value save() &&;

  int size() const { return sizeOf(weights); }
  std::span<double> valuesOf(int group) { return std::span(values).subspan(start(group), width); }
  std::span<const double> valuesOf(int group) const {
    return std::span(values).subspan(start(group), width);
  }
  // Weight times impurity.
  double costOf(int group) const { return weights[group] * impurities[group]; }
  // The weight of the rows that are not of the heaviest class.
  double errorsOf(int group) const;

  Groups picked(const Indexes& groups) const;
  int addEmpty();
  void copy(const Groups& source, int from, int to);

  int width;
  Numbers weights;
  // Groups by width: the classes' weights, or the targets' means.
  Numbers values;
  Numbers impurities;

 private:
  std::size_t start(int group) const { return static_cast<std::size_t>(group) * width; }
};

}  // namespace goldpan
