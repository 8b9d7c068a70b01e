#include "core/evaluate/splits.h"

#include <algorithm>
#include <map>

#include "core/base/limits.h"
#include "core/data/holdout.h"

namespace goldpan {
namespace {

const ErrorEvent<> kTooFewRows{"too-few-rows", {}};
const NoteEvent<int> kFewerFolds{"fewer-folds", {"count"}};
const NoteEvent<int, int> kRareClass{"rare-class", {"rows", "folds"}};

// Deals the rows out in turn, class after class, so that folds differ by at most one row of each.
Indexes dealFolds(const Dataset& data, int count, Run& run) {
  if (count > data.rowCount()) run.note(kFewerFolds(data.rowCount()));
  Indexes folds(data.rowCount());
  int dealt = 0;
  int rarest = data.rowCount();
  for (Indexes& stratum : strataOf(data, firstIndexes(data.rowCount()))) {
    if (!stratum.empty()) rarest = std::min(rarest, sizeOf(stratum));
    for (int place = 0; place < sizeOf(stratum); ++place) {
      folds[run.random().drawInto(stratum, place)] = dealt++ % count;
    }
  }
  count = std::min(count, data.rowCount());
  if (rarest < count) run.note(kRareClass(rarest, count));
  return folds;
}

std::vector<RowSplit> splitsByFold(const Indexes& folds) {
  std::map<int, Indexes> tests;
  for (int row = 0; row < sizeOf(folds); ++row) tests[folds[row]].push_back(row);
  kSplitLimit.check(sizeOf(tests));
  std::vector<RowSplit> splits;
  splits.reserve(tests.size());
  for (auto& [fold, test] : tests) splits.push_back({.test = std::move(test)});
  return splits;
}

RowSplit holdOutParts(const Dataset& data, const SplitPlan& plan, Random& random) {
  const int count = data.rowCount();
  // However small its share, a part has a row.
  const auto share = [](double wanted, int among) { return std::max(wanted, 1.0 / among); };
  const Holdout first = holdOut(data, firstIndexes(count), share(plan.testFraction, count), random);
  if (plan.method != SplitMethod::kHoldout || plan.validationFraction == 0) return {first.heldOut};
  const int left = sizeOf(first.kept);
  if (left < 2) throw Error(kTooFewRows());
  const double fraction = share(plan.validationFraction * count / left, left);
  return {first.heldOut, holdOut(data, first.kept, fraction, random).heldOut};
}

RowSplit drawBootstrap(int count, Random& random) {
  RowSplit split;
  // A draw of every row would leave nothing to test on.
  while (split.test.empty()) {
    split.drawn.resize(count);
    std::ranges::generate(split.drawn, [&] { return random.below(count); });
    std::ranges::sort(split.drawn);
    split.test = without(firstIndexes(count), split.drawn);
  }
  return split;
}

std::vector<RowSplit> splitPlaces(const Dataset& data, const SplitPlan& plan, Run& run) {
  if (plan.method == SplitMethod::kLeaveOneOut) return splitsByFold(firstIndexes(data.rowCount()));
  if (plan.method == SplitMethod::kKFold) {
    return splitsByFold(plan.folds.empty() ? dealFolds(data, plan.count, run)
                                           : pick(plan.folds, data.rowIds));
  }
  const int count = plan.method == SplitMethod::kHoldout ? 1 : plan.count;
  kSplitLimit.check(count);
  kCellLimit.check(static_cast<double>(count) * data.rowCount());
  std::vector<RowSplit> splits(count);
  for (RowSplit& split : splits) {
    split = plan.method == SplitMethod::kBootstrap ? drawBootstrap(data.rowCount(), run.random())
                                                   : holdOutParts(data, plan, run.random());
  }
  return splits;
}

}  // namespace

std::vector<RowSplit> splitRows(Dataset data, const SplitPlan& plan, Run& run) {
  if (data.rowCount() < 2) throw Error(kTooFewRows());
  if (!plan.stratifies) data.labels.clear();
  std::vector<RowSplit> splits = splitPlaces(data, plan, run);
  if (sizeOf(splits.front().test) == data.rowCount()) throw Error(kTooFewRows());
  for (RowSplit& split : splits) {
    for (Indexes* rows : {&split.test, &split.validation, &split.drawn}) {
      *rows = pick(data.rowIds, *rows);
    }
  }
  return splits;
}

}  // namespace goldpan
