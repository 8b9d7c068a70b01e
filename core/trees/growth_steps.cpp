#include "core/trees/growth_steps.h"

namespace goldpan {
namespace {

constexpr int kMostRowsByHand = 20;
constexpr int kMostCandidatesByHand = 30;

// One entry for each candidate, except that `levels` joins their lists, of `levelCounts` each,
// and `yesCounts` is candidates by classes.
const StepEvent<int, Indexes, Numbers, Indexes, Indexes, Numbers, Numbers, Numbers, Numbers, int,
                bool, bool>
    kSplitStep{"tree.split",
               {"node", "features", "thresholds", "levelCounts", "levels", "yesCounts",
                "yesImpurities", "noImpurities", "gains", "chosen", "tied", "complete"}};

}  // namespace

const StepEvent<> kTreeRootStep{"tree.root", {}};
const StepEvent<int, std::string> kTreeLeafStep{"tree.leaf", {"node", "reason"}};
const EventType& kTreeSplitStep = kSplitStep;

CandidateLog::CandidateLog(bool isRecording, int rowCount)
    : isRecording_(isRecording), isSmall_(rowCount <= kMostRowsByHand) {}

bool CandidateLog::showsEvery() const {
  return isRecording_ && isSmall_ && sizeOf(every_) <= kMostCandidatesByHand;
}

std::vector<Split>* CandidateLog::everyCandidate() { return showsEvery() ? &every_ : nullptr; }

void CandidateLog::addBestOfFeature(const Split& split) {
  if (isRecording_) bestOfEach_.push_back(split);
}

Value CandidateLog::step(const Tree& tree, int node, const Split& chosen, const Impurity& impurity,
                         double tolerance) const {
  const std::span<const double> counts = tree.countsOf(node);
  Indexes features;
  Numbers thresholds;
  Indexes levelCounts;
  Indexes levels;
  Numbers yesCounts;
  Numbers yesImpurities;
  Numbers noImpurities;
  Numbers gains;
  int chosenIndex = 0;
  int bestCount = 0;
  for (const Split& split : showsEvery() ? every_ : bestOfEach_) {
    if (split.test == chosen.test) chosenIndex = sizeOf(features);
    if (split.cost <= chosen.cost + tolerance) ++bestCount;
    features.push_back(split.test.feature);
    thresholds.push_back(split.test.threshold);
    levelCounts.push_back(sizeOf(split.test.levels));
    append(levels, split.test.levels);
    append(yesCounts, split.yesCounts);
    Numbers noCounts(counts.size());
    std::ranges::transform(counts, split.yesCounts, noCounts.begin(), std::minus());
    yesImpurities.push_back(impurity.of(split.yesCounts));
    noImpurities.push_back(impurity.of(noCounts));
    gains.push_back(std::max(0.0, tree.impurities[node] - split.cost / sum(counts)));
  }
  return kSplitStep(node, features, thresholds, levelCounts, levels, yesCounts, yesImpurities,
                    noImpurities, gains, chosenIndex, bestCount > 1, showsEvery());
}

}  // namespace goldpan
