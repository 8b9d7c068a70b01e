#pragma once

#include "core/base/event.h"
#include "core/trees/split.h"

namespace goldpan {

// The splits weighed at one node, for its step: all of them while a student could check them by
// hand, and otherwise each feature's best.
class CandidateLog {
 public:
  static constexpr const char* kTypeName = "SplitCandidates";

  // With `drawsCurves`, it also keeps how the gain runs over each numeric feature's thresholds.
  CandidateLog(const RowSet& rows, const GrowthRules& rules, const Impurity& impurity,
               bool drawsCurves);

  // For the search to fill with the next feature's splits; null when they would not be shown.
  std::vector<Split>* startFeature();
  void endFeature(const Split& best);
  void close(const Split& chosen, bool isTied, double leastGain, double tie);

  Value save() const;

 private:
  bool showsEvery() const;
  void addCurve(const Split& best);

  const RowSet& rows_;
  const Impurity& impurity_;
  bool mayShowEvery_;
  bool drawsCurves_;
  std::vector<Split> ofFeature_;
  std::vector<Split> every_;
  std::vector<Split> bestOfEach_;
  // One entry for each point.
  Indexes curveFeatures_;
  Numbers curveThresholds_;
  Numbers curveGains_;
  int chosen_ = 0;
  bool isTied_ = false;
  double leastGain_ = 0;
};

}  // namespace goldpan
