#include "core/trees/threshold_search.h"

#include <array>

#include "core/trees/sides.h"

namespace goldpan {

std::optional<Split> ThresholdSearch::best(Test test, SortedItems sorted, const ValueOf& valueOf,
                                           std::vector<Split>* weighed) {
  if (sorted.isConstant()) return std::nullopt;
  missing_.assign(scope_.tally.size(), 0);
  missingSize_ = 0;
  for (const Ranked entry : sorted.missing) {
    const WeightedRow& item = scope_.rows->items()[entry.index];
    scope_.impurity.add(missing_, item);
    missingSize_ += scope_.rows->sizeOfItem(item);
  }
  takingPart_ = scope_.tally;
  const bool picksSide = !sorted.missing.empty() && !scope_.rules.spreadsMissing;
  if (!picksSide) addTally(takingPart_, missing_, -1);

  const double before =
      sorted.missing.empty() ? scope_.purity : scope_.impurity.purity(takingPart_);
  purityToBeat_ = scope_.purityToBeat(before);
  Sweep found = sweep(sorted, picksSide ? 0 : RowSet::kEveryBranch, weighed != nullptr);
  if (picksSide) {
    Sweep other = sweep(sorted, 1, weighed != nullptr);
    if (other.best.purity > found.best.purity + scope_.tolerance) found = std::move(other);
  }
  if (found.best.position < 0) return std::nullopt;

  const double penalty =
      scope_.rules.followsWeka ? std::log2(found.legalCount) / scope_.weight() : 0;
  const auto splitAt = [&](const Cut& cut) {
    const std::array weights{cut.yesWeight, std::max(0.0, takingPart_.back() - cut.yesWeight)};
    test.branchCount = 2;
    test.missingBranch =
        picksSide ? found.missingBranch : scope_.usualMissingBranch(weights[0], weights[1]);
    test.threshold = thresholdBetween(valueOf(sorted.known[cut.position].index),
                                      valueOf(sorted.known[cut.position + 1].index));
    return Split{.test = test,
                 .gain = scope_.gainOf(cut.purity, before) - penalty,
                 .penalty = penalty,
                 .splitInformation = scope_.splitInformationOf(weights)};
  };
  for (const Cut& cut : found.all) weighed->push_back(splitAt(cut));
  Split split = splitAt(found.best);
  if (scope_.rules.followsWeka && split.gain <= 0) return std::nullopt;
  return split;
}

// Quinlan's program asks for a tenth of an average class, up to 25 rows.
double ThresholdSearch::leastRowsOnASide(SortedItems sorted) const {
  const double least = scope_.rules.minRowsInLeaf;
  if (!scope_.rules.followsWeka || sorted.known.empty()) return least;
  const double tenth = 0.1 * (scope_.rows->size() - missingSize_) / scope_.rows->data().classCount;
  return std::max(least, std::min(tenth, 25.0));
}

// At least one, and all of them if they fall short.
int ThresholdSearch::fewestItemsFor(double least, std::span<const Ranked> known,
                                    bool fromTheTop) const {
  int count = 0;
  for (double reached = 0; count < sizeOf(known) && (count == 0 || !isEnoughRows(reached, least));
       ++count) {
    const Ranked entry = known[fromTheTop ? sizeOf(known) - 1 - count : count];
    reached += scope_.rows->sizeOfItem(scope_.rows->items()[entry.index]);
  }
  return count;
}

ThresholdSearch::Sweep ThresholdSearch::sweep(SortedItems sorted, int missingBranch,
                                              bool keepsAll) {
  yes_.assign(missing_.size(), 0);
  no_ = takingPart_;
  if (missingBranch == 0) {
    yes_ = missing_;
    addTally(no_, missing_, -1);
  }
  const double least = leastRowsOnASide(sorted);
  const auto fewestOn = [&](int branch) {
    return fewestItemsFor(least - (branch == missingBranch ? missingSize_ : 0), sorted.known,
                          branch == 1);
  };
  const int begin = fewestOn(0) - 1;
  const int end = sizeOf(sorted.known) - fewestOn(1);
  Sweep result{.missingBranch = missingBranch};
  const auto sweepBy = [&](auto sides) {
    sweepWith(sides, sorted.known, begin, end, keepsAll, result);
  };
  const Impurity& impurity = scope_.impurity;
  if (impurity.criterion() == Criterion::kGini) {
    sweepBy(GiniSides(yes_, no_));
  } else if (impurity.criterion() == Criterion::kSquaredError) {
    if (impurity.tallyWidth() == 2)
      sweepBy(OneTargetSides(scope_, yes_, no_));
    else
      sweepBy(SquaredErrorSides(scope_, yes_, no_));
  } else if (impurity.hasWholeWeights() && !scope_.rows->hasFractions() &&
             impurity.entropyTerms().lists(scope_.weight())) {
    wholeYes_.assign(yes_.begin(), yes_.end());
    wholeNo_.assign(no_.begin(), no_.end());
    sweepBy(EntropySides<std::int32_t>(scope_, wholeYes_, wholeNo_));
  } else {
    sweepBy(EntropySides<double>(scope_, yes_, no_));
  }
  return result;
}

// Moves the rows from "no" to "yes" in order of value, and weighs each gap between two values.
template <class Sides>
void ThresholdSearch::sweepWith(const Sides& given, std::span<const Ranked> known, int begin,
                                int end, bool keepsAll, Sweep& result) {
  // A copy of its own can live in registers.
  Sides sides = given;
  const WeightedRow* items = scope_.rows->items().data();
  const double tolerance = scope_.tolerance;
  double bar = purityToBeat_;
  // A call in this loop would push the sides' numbers out of the registers.
  if (keepsAll) result.all.resize(std::max(0, end));
  Cut* all = keepsAll ? result.all.data() : nullptr;
  int legalCount = 0;
  for (int position = 0; position < end; ++position) {
    sides.move(items[known[position].index]);
    if (known[position].rank == known[position + 1].rank || position < begin) continue;
    ++legalCount;
    if (all == nullptr && !sides.mayExceed(bar)) [[likely]]
      continue;
    const Cut cut{position, sides.purity(), sides.yesWeight()};
    if (all != nullptr) all[legalCount - 1] = cut;
    if (cut.purity <= bar) continue;
    result.best = cut;
    bar = cut.purity + tolerance;
  }
  result.legalCount = legalCount;
  if (keepsAll) result.all.resize(legalCount);
}

}  // namespace goldpan
