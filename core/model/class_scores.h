#pragma once

#include <algorithm>

#include "core/base/simd.h"
#include "core/data/table.h"

namespace goldpan {

// Turns logarithms, each short of the same unknown amount, into shares of 1.
inline void softmax(std::span<double> scores) {
  const double highest = highestOf(scores);
  changeInPairs(scores, [highest](Pair score) {
    return where(score - highest > -700, exponential(score - highest));
  });
  normalize(scores);
}

// How a model's scores stand for the classes that have rows: one score for each, or a single one
// that is above 0 for the second of two.
struct ClassScores {
  explicit ClassScores(const Dataset& data)
      : classes(data.presentClasses()), classCount(data.classCount) {}
  explicit ClassScores(const Value& structure)
      : classes(structure["classes"].indexes()), classCount(structure["classCount"].integer()) {}
  void saveInto(Value& structure) const {
    structure.set("classes", classes);
    structure.set("classCount", classCount);
  }

  int count() const { return sizeOf(classes) > 2 ? sizeOf(classes) : 1; }
  // The class that a high score speaks for.
  int classOf(int score) const { return count() > 1 ? classes[score] : classes.back(); }

  // In place: scores become their own classes' probabilities.
  void squash(std::span<double> scores) const {
    if (count() > 1) return softmax(scores);
    scores[0] = logistic(scores[0]);
  }
  // Those become every class's.
  void spread(std::span<const double> squashed, std::span<double> probabilities) const {
    std::ranges::fill(probabilities, 0);
    if (count() == 1) probabilities[classes.front()] = 1 - squashed[0];
    for (int score = 0; score < count(); ++score) probabilities[classOf(score)] += squashed[score];
  }

  Indexes classes;
  int classCount;
};

}  // namespace goldpan
