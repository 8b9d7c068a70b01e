#pragma once

#include <optional>

#include "core/trees/impurity.h"

namespace goldpan {

// All that tells one kind of tree from another while it grows.
struct GrowthRules {
  Criterion criterion = Criterion::kGini;
  // A branch for each level, and not two for subsets of them.
  bool isMultiway = false;
  bool usesGainRatio = false;
  // The guards that C4.5's release 8 and Weka's J48 add to the textbook's method.
  bool followsWeka = false;
  // A row that lacks the value goes down every branch, and not to the side that suits such rows.
  bool spreadsMissing = false;

  std::optional<double> maxDepth;
  int minRowsInLeaf = 1;
  int minRowsToSplit = 2;
  double minGain = 0;
  // The least gain times the node's share of all the weight.
  double minWeightedGain = 0;

  // If set, each node tries only so many features or combinations, drawn at random.
  std::optional<int> triedCount;
  // If above 0, tests are random combinations of so many features.
  int combinationSize = 0;
  // One random cut of each feature, and not its best.
  bool cutsAtRandom = false;
};

}  // namespace goldpan
