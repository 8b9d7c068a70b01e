#include "core/trees/candidate_log.h"

namespace goldpan {
namespace {

constexpr int kMostRowsByHand = 20;
constexpr int kMostCandidatesByHand = 30;
constexpr int kCurvePointsInAll = 1200;

}  // namespace

// Where the gain ratio chooses among features, each has but one candidate for it.
CandidateLog::CandidateLog(const RowSet& rows, const GrowthRules& rules, const Impurity& impurity,
                           bool drawsCurves)
    : rows_(rows),
      impurity_(impurity),
      mayShowEvery_(!rules.usesGainRatio && rows.count() <= kMostRowsByHand),
      drawsCurves_(drawsCurves) {}

bool CandidateLog::showsEvery() const {
  return mayShowEvery_ && sizeOf(every_) <= kMostCandidatesByHand;
}

std::vector<Split>* CandidateLog::startFeature() {
  ofFeature_.clear();
  return showsEvery() || drawsCurves_ ? &ofFeature_ : nullptr;
}

void CandidateLog::endFeature(const Split& best) {
  bestOfEach_.push_back(best);
  if (ofFeature_.empty()) ofFeature_.push_back(best);
  if (showsEvery()) append(every_, ofFeature_);
  if (drawsCurves_ && best.test.kind == Test::Kind::kThreshold) addCurve(best);
}

// Of many thresholds, an even sample with the ends and the best.
void CandidateLog::addCurve(const Split& best) {
  const int most = std::clamp(kCurvePointsInAll / rows_.data().features.columnCount(), 20, 200);
  const int stride = (sizeOf(ofFeature_) + most - 1) / most;
  for (int i = 0; i < sizeOf(ofFeature_); ++i) {
    const Split& split = ofFeature_[i];
    if (i % stride != 0 && i + 1 < sizeOf(ofFeature_) && split.test != best.test) continue;
    curveFeatures_.push_back(split.test.feature);
    curveThresholds_.push_back(split.test.threshold);
    curveGains_.push_back(split.gain + split.penalty);
  }
}

void CandidateLog::close(const Split& chosen, bool isTied, double leastGain, double tie) {
  const std::vector<Split>& shown = showsEvery() ? every_ : bestOfEach_;
  chosen_ = static_cast<int>(std::ranges::find(shown, chosen.test, &Split::test) - shown.begin());
  const auto ties = [&](const Split& split) { return split.gain >= chosen.gain - tie; };
  isTied_ = isTied || (showsEvery() && std::ranges::count_if(shown, ties) > 1);
  leastGain_ = leastGain;
}

Value CandidateLog::save() const {
  TestList tests;
  // For each candidate: the rows that took part in weighing it, and then its branches.
  Groups groups(rows_.data().answerWidth());
  Numbers gains;
  Numbers penalties;
  Numbers splitInformations;
  for (const Split& split : showsEvery() ? every_ : bestOfEach_) {
    const Indexes branches = split.test.branchesFor(rows_);
    std::vector<WeightedRow> takingPart;
    for (int i = 0; i < rows_.count(); ++i) {
      if (branches[i] != RowSet::kEveryBranch) takingPart.push_back(rows_.items()[i]);
    }
    impurity_.describe(takingPart, groups);
    Indexes known = branches;
    std::ranges::replace(known, RowSet::kEveryBranch, split.test.branchCount);
    const std::vector<RowSet> parts =
        rows_.divide(known, Numbers(split.test.branchCount + 1), false);
    for (const RowSet& part : std::span(parts).first(split.test.branchCount)) {
      impurity_.describe(part.items(), groups);
    }
    tests.add(split.test);
    gains.push_back(split.gain);
    penalties.push_back(split.penalty);
    splitInformations.push_back(split.splitInformation);
  }
  return Value::record()
      .with("tests", tests.save())
      .with("groups", groups.save())
      .with("gains", gains)
      .with("penalties", penalties)
      .with("splitInformations", splitInformations)
      .with("leastGain", leastGain_)
      .with("chosen", chosen_)
      .with("tied", isTied_)
      .with("complete", showsEvery())
      .with("curveFeatures", curveFeatures_)
      .with("curveThresholds", curveThresholds_)
      .with("curveGains", curveGains_);
}

}  // namespace goldpan
