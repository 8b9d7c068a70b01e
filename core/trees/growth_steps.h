#pragma once

#include "core/base/event.h"
#include "core/trees/split_search.h"

namespace goldpan {

extern const StepEvent<> kTreeRootStep;
extern const StepEvent<int, std::string> kTreeLeafStep;
extern const EventType& kTreeSplitStep;

// The splits weighed at one node, for its step: all of them while a student could check them by
// hand, and otherwise each feature's best.
class CandidateLog {
 public:
  CandidateLog(bool isRecording, int rowCount);

  // For the search to fill; null when they would not be shown.
  std::vector<Split>* everyCandidate();
  void addBestOfFeature(const Split& split);

  Value step(const Tree& tree, int node, const Split& chosen, const Impurity& impurity,
             double tolerance) const;

 private:
  bool showsEvery() const;

  bool isRecording_;
  bool isSmall_;
  std::vector<Split> every_;
  std::vector<Split> bestOfEach_;
};

}  // namespace goldpan
