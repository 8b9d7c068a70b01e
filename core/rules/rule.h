#pragma once

#include <compare>
#include <cstdint>
#include <span>

#include "core/data/table.h"

namespace goldpan {

struct Condition {
  // Each stands beside its opposite.
  enum class Relation : std::uint8_t { kAtMost, kAbove, kBelow, kAtLeast, kIs, kIsNot };

  int feature = 0;
  Relation relation = Relation::kIs;
  // A threshold, or a level.
  double value = 0;
  // Only a rule that a user wrote may hold for a missing cell.
  bool takesMissing = false;

  bool holdsFor(double cell) const {
    if (isMissing(cell)) return takesMissing;
    switch (relation) {
      case Relation::kAtMost:
        return cell <= value;
      case Relation::kAbove:
        return cell > value;
      case Relation::kBelow:
        return cell < value;
      case Relation::kAtLeast:
        return cell >= value;
      case Relation::kIs:
        return cell == value;
      case Relation::kIsNot:
        break;
    }
    return cell != value;
  }
  Condition opposite() const {
    return {feature, static_cast<Relation>(static_cast<unsigned>(relation) ^ 1U), value};
  }

  auto operator<=>(const Condition& other) const = default;
};

// The weight of the rows that a rule covers: of its own class, and of the others.
struct Coverage {
  double positives = 0;
  double negatives = 0;

  double total() const { return positives + negatives; }
  double accuracy() const { return total() > 0 ? positives / total() : 0; }
  double laplace(int classCount) const { return (positives + 1) / (total() + classCount); }
  void add(bool isPositive, double weight) {
    positives += static_cast<double>(isPositive) * weight;
    negatives += static_cast<double>(!isPositive) * weight;
  }
};

// If every condition holds, then the class.
struct Rule {
  static constexpr const char* kTypeName = "Rule";

  static Rule from(const Value& saved);
  Value save() const;

  bool covers(std::span<const double> row) const;
  // Those of these rows that it covers.
  Indexes select(const Table& table, Indexes rows) const;
  // Sets `coverage` from rows that it covers.
  void countIn(const Dataset& data, const Indexes& covered);
  // Adds a condition, or tightens the one that it would make needless.
  void narrow(const Condition& condition);
  // Merges conditions such as x ≤ 5 and x ≤ 3.
  void tidy();

  std::vector<Condition> conditions;
  int label = 0;
  // Among the rows that it was last weighed on.
  Coverage coverage;
  // Steps know it by this, wherever it moves in the list.
  int id = 0;
};

// A list, as a step's detail.
struct Rules : std::vector<Rule> {
  static constexpr const char* kTypeName = "Rule[]";

  static Rules from(const Value& saved);
  Value save() const;
};

}  // namespace goldpan
