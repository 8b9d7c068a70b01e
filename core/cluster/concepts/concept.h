#pragma once

#include <optional>

#include "core/data/moments.h"
#include "core/data/table.h"

namespace goldpan {

// What the rows of one node of a concept tree are like.
struct Concept {
  double weight = 0;
  // Each level of each nominal column, end to end.
  Numbers counts;
  std::vector<Moments> numbers;

  void add(const Concept& other);
};

// How well a row's values can be guessed from its concept: Σ P(value)² over the categories, and
// 1 / (2√π σ) for each number, where σ is at least the acuity.
class Predictability {
 public:
  // With no acuity, each number is measured in its column's deviations.
  Predictability(const Dataset& data, std::optional<double> acuity);

  Concept ofRow(int row) const;
  // Times its weight, and with `more` added to it if there is any.
  double of(const Concept& own, const Concept* more = nullptr) const;

 private:
  const Dataset& data_;
  double acuity_;
  Numbers units_;
};

}  // namespace goldpan
