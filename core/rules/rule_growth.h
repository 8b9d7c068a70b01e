#pragma once

#include <optional>

#include "core/base/run.h"
#include "core/data/row_sorter.h"
#include "core/rules/rule.h"

namespace goldpan {

enum class RuleMeasure : std::uint8_t { kFoilGain, kAccuracy, kLaplace };

// The measures' names, in that order.
Strings ruleMeasureNames();

// Learn-one-rule, from general to specific: adds the best condition until the rule covers no
// negative row, or none helps. Of equal conditions the one with more positives wins, then the
// first.
class RuleGrower {
 public:
  struct Limits {
    RuleMeasure measure = RuleMeasure::kFoilGain;
    // In rows of the rule's class.
    int minCoverage = 1;
    std::optional<double> maxConditions;
  };

  RuleGrower(const Dataset& data, Limits limits, Run& run)
      : data_(data), limits_(limits), run_(run), sorter_(data.features) {}

  // Goes on from `rule`, on those of these rows that it covers.
  Rule grow(Rule rule, const Indexes& rows);

 private:
  struct Candidate {
    Condition condition;
    Coverage coverage;
    double score = -1;

    bool beats(const Candidate& other) const;
  };
  // A coverage, and how many positive rows are behind it.
  struct Tally {
    Coverage coverage;
    int positiveRows = 0;

    void add(const WeightedRow& item, int label) {
      coverage.add(item.label == label, item.weight);
      positiveRows += static_cast<int>(item.label == label);
    }
  };

  Candidate bestOnLevels(const RowSet& rows, int feature, const Rule& rule) const;
  Candidate bestOnThresholds(const RowSet& rows, int feature, const Rule& rule);
  bool offer(const Tally& after, Coverage before, Candidate& best) const;
  void record(const Rule& rule, std::vector<Candidate> candidates, Recorder& recorder) const;

  const Dataset& data_;
  Limits limits_;
  Run& run_;
  RowSorter sorter_;
};

}  // namespace goldpan
