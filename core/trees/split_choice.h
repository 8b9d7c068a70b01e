#pragma once

#include "core/trees/candidate_log.h"
#include "core/trees/level_search.h"
#include "core/trees/random_cut.h"
#include "core/trees/threshold_search.h"

namespace goldpan {

// Weighs a node's features against each other. Of equal splits the first one tried wins.
class SplitChooser {
 public:
  SplitChooser(const Dataset& data, const GrowthRules& rules, Impurity& impurity, RowSorter& sorter,
               Random& random);

  // Nothing if there is no legal split. `log` may be null.
  std::optional<Split> choose(const RowSet& rows, const Groups& groups, int node,
                              CandidateLog* log);

 private:
  void gatherCandidates(CandidateLog* log);
  std::optional<Split> splitOn(int feature, std::vector<Split>* weighed);
  std::optional<Split> splitOnCombination();
  double leastGainForWeka() const;
  double greatestValueUpTo(const Test& test) const;

  const Dataset& data_;
  Impurity& impurity_;
  RowSorter& sorter_;
  Random& random_;
  SplitScope scope_;
  ThresholdSearch thresholds_{scope_};
  LevelSearch levels_{scope_};
  RandomCutter cutter_{scope_};
  Indexes features_;
  // Each feature's best.
  std::vector<Split> candidates_;
};

}  // namespace goldpan
