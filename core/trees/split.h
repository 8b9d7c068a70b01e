#pragma once

#include "core/base/ties.h"
#include "core/trees/growth_rules.h"
#include "core/trees/test.h"

namespace goldpan {

struct Split {
  Test test;
  // The fall in impurity, less any penalty.
  double gain = 0;
  // For having had many thresholds to choose from.
  double penalty = 0;
  // The entropy of the branches' own weights, where the gain ratio is wanted.
  double splitInformation = 0;

  double gainRatio() const { return splitInformation > 0 ? gain / splitInformation : 0; }
};

// The node whose splits are being weighed.
struct SplitScope {
  const GrowthRules& rules;
  const Impurity& impurity;
  const RowSet* rows = nullptr;
  Numbers tally;
  double purity = 0;
  // Purities that are closer than this are a tie.
  double tolerance = 0;
  // Where only the winner matters, a split that gains no more than this is not worth finding.
  double gainToBeat = 0;

  double weight() const { return tally.back(); }
  const Column& column(int feature) const { return rows->data().features.columns[feature]; }
  // From the purities of the rows that took part, after the split and before.
  double gainOf(double after, double before) const {
    return after - before > tolerance ? (after - before) / weight() : 0;
  }
  // Below any purity if there is no gain to beat, yet finite when multiplied by weights.
  double purityToBeat(double before) const {
    return std::max(-kLargestNumber, before + gainToBeat * weight() + tolerance);
  }
  // Rows that went down every branch count as one branch more.
  double splitInformationOf(std::span<const double> branchWeights) const {
    if (!rules.usesGainRatio) return 0;
    const EntropyTerms& term = impurity.entropyTerms();
    double bits = term(weight()) - term(weight() - sum(branchWeights));
    for (const double branchWeight : branchWeights) bits -= term(branchWeight);
    return bits / weight();
  }
  // For rows that lack the value, where the node had none to learn from.
  int usualMissingBranch(double yesWeight, double noWeight) const {
    if (rules.spreadsMissing) return RowSet::kEveryBranch;
    return tieKey(noWeight) > tieKey(yesWeight) ? 1 : 0;
  }
};

// Parts of rows that add up to a whole one on paper may fall just short of it in doubles.
inline bool isEnoughRows(double size, double least) { return size >= least - 1e-6; }

}  // namespace goldpan
