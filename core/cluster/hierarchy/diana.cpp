// Divisive analysis (Macnaughton-Smith and others 1964; Kaufman and Rousseeuw 1990).

#include <algorithm>
#include <array>
#include <cmath>
#include <queue>
#include <utility>

#include "core/base/algebra.h"
#include "core/base/limits.h"
#include "core/base/sort.h"
#include "core/cluster/clustering.h"
#include "core/cluster/hierarchy/cut.h"
#include "core/cluster/row_pool.h"
#include "core/model/algorithm.h"

namespace goldpan {
namespace {

const StepEvent<double> kStartStep{"diana.start", {"diameter"}};
// The last row of `splinter` has just joined it. `rows` are the cluster's others before that, with
// their mean distances to the rest of them and to the splinter group; of many, only those that
// lean furthest to the group. A split's last step is the one where nobody joins.
const StepEvent<int, bool, Indexes, Indexes, Numbers, Numbers> kMoveStep{
    "diana.move", {"split", "joins", "splinter", "rows", "toRest", "toSplinter"}};
const StepEvent<int> kSplitStep{"diana.split", {"split"}};

// The splinter group grows step by step in a table this small, and in the first split of a larger.
constexpr int kMostRowsMoveByMove = 40;
constexpr int kMostRowsInFirstSplit = 500;
constexpr int kMostSplitsShown = 200;

struct Cluster {
  // Rising.
  Indexes rows;
  double diameter = 0;

  bool operator<(const Cluster& other) const {
    return std::pair(tieKey(diameter), other.rows.front()) <
           std::pair(tieKey(other.diameter), rows.front());
  }
};

// Each row remembers its total distance to its cluster, and its furthest partner there, so a split
// measures only from the rows that leave, and from those whose partner did.
class Divider {
 public:
  Divider(const Distances& distances, Run& run)
      : distances_(distances),
        run_(run),
        totals_(distances.rowCount()),
        partners_(distances.rowCount(), -1) {}

  std::vector<Join> divide() {
    std::priority_queue<Cluster> waiting;
    waiting.push(measured(firstIndexes(distances_.rowCount())));
    if (Recorder* recorder = run_.recorder()) recorder->record(kStartStep(waiting.top().diameter));
    std::vector<Join> joins;
    for (; split_ + 1 < distances_.rowCount(); ++split_) {
      const Cluster whole = waiting.top();
      waiting.pop();
      if (whole.diameter == 0) {
        peel(whole.rows, joins);
        continue;
      }
      Indexes leaving = splinterOf(whole.rows);
      std::ranges::sort(leaving);
      const std::array parts{measured(leaving), measured(without(whole.rows, leaving))};
      joins.push_back({parts[0].rows.front(), parts[1].rows.front(), whole.diameter});
      for (const Cluster& part : parts) {
        if (sizeOf(part.rows) > 1) waiting.push(part);
      }
      recordSplit();
    }
    std::ranges::reverse(joins);
    return joins;
  }

 private:
  void recordSplit() {
    if (Recorder* recorder = split_ < kMostSplitsShown ? run_.recorder() : nullptr)
      recorder->record(kSplitStep(split_));
  }

  // Equal rows leave one at a time.
  void peel(const Indexes& rows, std::vector<Join>& joins) {
    for (int i = 1; i < sizeOf(rows); ++i) {
      if (i > 1) ++split_;
      joins.push_back({rows[i - 1], rows[i], 0});
      recordSplit();
    }
  }

  Cluster measured(Indexes rows) {
    RowPool pool(distances_, rows);
    double diameter = 0;
    for (const int row : rows) {
      if (!std::ranges::binary_search(rows, partners_[row])) {
        const std::span<const double> gaps = pool.distancesFrom(row);
        partners_[row] = rows[std::ranges::max_element(gaps) - gaps.begin()];
        totals_[row] = sum(gaps);
        advance(sizeOf(rows));
      }
      diameter = std::max(diameter, distances_.between(row, partners_[row]));
    }
    return {std::move(rows), diameter};
  }

  // In the order that they join.
  Indexes splinterOf(const Indexes& rows) {
    RowPool pool(distances_, rows);
    Numbers toRest = pick(totals_, rows);
    Numbers toSplinter(rows.size());
    Indexes rest = firstIndexes(sizeOf(rows));
    Indexes splinter;
    while (sizeOf(rest) > 1) {
      const Pair shares{1.0 / (sizeOf(rest) - 1), 1.0 / std::max(1, sizeOf(splinter))};
      int best = -1;
      double bar = 0;
      for (const int slot : rest) {
        const double lean = toRest[slot] * shares[0] - toSplinter[slot] * shares[1];
        if (lean <= bar + kTieTolerance * toRest[slot] * shares[0]) continue;
        bar = lean;
        best = slot;
      }
      if (splinter.empty()) best = std::max(best, 0);
      if (best >= 0) splinter.push_back(rows[best]);
      if (showsMoves())
        recordMove(best >= 0, splinter, pick(rows, rest), pick(toRest, rest),
                   pick(toSplinter, rest), shares);
      if (best < 0) break;
      rest.erase(std::ranges::lower_bound(rest, best));
      const std::span<const double> gaps = pool.distancesFrom(rows[best]);
      addMultiple(toRest, -1, gaps);
      addMultiple(toSplinter, 1, gaps);
      advance(sizeOf(rows));
    }
    for (int slot = 0; slot < sizeOf(rows); ++slot) totals_[rows[slot]] = toSplinter[slot];
    for (const int slot : rest) totals_[rows[slot]] = toRest[slot];
    return splinter;
  }

  bool showsMoves() {
    return run_.recorder() != nullptr &&
           distances_.rowCount() <= (split_ == 0 ? kMostRowsInFirstSplit : kMostRowsMoveByMove);
  }

  void recordMove(bool joins, const Indexes& splinter, const Indexes& rows, Numbers toRest,
                  Numbers toSplinter, Pair shares) {
    Numbers reluctance;
    for (int i = 0; i < sizeOf(rows); ++i)
      reluctance.push_back((toSplinter[i] *= shares[1]) - (toRest[i] *= shares[0]));
    Indexes shown = ascendingOrder(reluctance);
    shown.resize(std::min(kMostRowsByHand, sizeOf(shown)));
    std::ranges::sort(shown);
    run_.recorder()->record(kMoveStep(split_, joins, splinter, pick(rows, shown),
                                      pick(toRest, shown), pick(toSplinter, shown)));
  }

  // All of it usually takes about four measurements for each pair of rows.
  void advance(int measuredCount) {
    work_ += measuredCount / std::pow(distances_.rowCount(), 2);
    run_.progress(work_ / (work_ + 1));
  }

  const Distances& distances_;
  Run& run_;
  Numbers totals_;
  Indexes partners_;
  int split_ = 0;
  double work_ = 0;
};

Value cluster(const Dataset& data, const Params& params, Run& run) {
  kMatrixRowLimit.check(data.rowCount());
  noteUnusedWeights(data, run);
  const Distances distances(data.features, params);
  return cutAsAsked(linkageMatrix(Divider(distances, run).divide()), params, run);
}

}  // namespace

extern Algorithm diana() {
  return {.id = "diana",
          .intakeUnder = Distances::intakeUnder,
          .parameters = {&kCutCount, &kClusterMetric, &kMinkowskiPower, &kCutHeight},
          .steps = {&kStartStep, &kMoveStep, &kSplitStep},
          .cluster = cluster};
}

}  // namespace goldpan
