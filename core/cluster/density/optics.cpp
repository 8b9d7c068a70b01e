// OPTICS (Ankerst, Breunig, Kriegel and Sander 1999).

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "core/base/limits.h"
#include "core/base/sort.h"
#include "core/cluster/clustering.h"
#include "core/cluster/density/density.h"
#include "core/cluster/density/steep_areas.h"
#include "core/cluster/row_pool.h"
#include "core/model/algorithm.h"

namespace goldpan {
namespace {

const Parameter kMethod{.name = "clusterMethod",
                        .kind = ParameterKind::kChoice,
                        .byDefault = "dbscan",
                        .choices = {"dbscan", "xi"}};
const Parameter kXi{.name = "xi",
                    .kind = ParameterKind::kReal,
                    .byDefault = 0.05,
                    .legal = {1e-6, 1},
                    .slider = {0.01, 0.5},
                    .appliesWhen = {"clusterMethod", {"xi"}}};
const Parameter kMinClusterSize{.name = "minClusterSize",
                                .byDefault = "auto",
                                .legal = {.least = 2},
                                .slider = {2, 100},
                                .choices = {"auto"},
                                .appliesWhen = {"clusterMethod", {"xi"}}};
const Parameter kMaxEps{.name = "maxEps",
                        .kind = ParameterKind::kReal,
                        .legal = {0, kLargestNumber},
                        .slider = {0, 10},
                        .isAdvanced = true};

// The next row in the ordering. In a small table, `seeds` are the rows that wait afterwards, with
// their distances from it and their reachabilities.
const StepEvent<int, Indexes, Numbers, Numbers> kVisitStep{
    "optics.visit", {"place", "seeds", "distances", "reachabilities"}};
const StepEvent<> kCutStep{"optics.cut", {}};

constexpr int kMostVisitsShown = 500;
// As a key: beyond every real one, and finite so that it can carry a row.
constexpr double kUnreached = 1e305;

// By row. What is undefined is infinite.
struct Ordering {
  Indexes rows;
  Numbers coreDistances;
  Numbers reachabilities;
  Indexes predecessors;
};

// The rows that wait each have a rank: their reachability's key, and then their own number.
class Walk {
 public:
  Walk(const Distances& distances, int minSamples, std::optional<double> maxEps)
      : distances_(distances),
        waiting_(distances),
        reach_(maxEps ? distances.keyWithin(*maxEps) : kInfinity),
        from_(waiting_.size(), -1) {
    const int count = distances.rowCount();
    ordering_ = {{}, Numbers(count, kInfinity), Numbers(count, kInfinity), Indexes(count, -1)};
    for (int row = 0; row < count; ++row) ranks_.push_back(rankKey(kUnreached, row));
    coreKeys_ = ordering_.coreDistances;
    if (minSamples > count) return;
    distances.forEachNeighborhood(
        waiting_.rows(), {.count = minSamples}, [&](int row, const Indexes& neighbors) {
          if (distances.key(row, neighbors.back()) > reach_) return;
          coreKeys_[row] = distances.key(row, neighbors.back());
          ordering_.coreDistances[row] = distances.distanceOf(coreKeys_[row]);
        });
  }

  Ordering order(Run& run) && {
    Indexes slotOfRow = waiting_.rows();
    for (int row = 0; waiting_.size() > 0;) {
      const int slot = slotOfRow[row];
      ordering_.rows.push_back(row);
      ordering_.predecessors[row] = from_[slot];
      ordering_.reachabilities[row] = reachabilityAt(slot);
      slotOfRow[waiting_.rows().back()] = slot;
      waiting_.remove(slot);
      removeSlot(ranks_, slot);
      removeSlot(from_, slot);
      const int next = indexOfRank(offerFrom(row));
      if (Recorder* recorder = distances_.rowCount() <= kMostVisitsShown ? run.recorder() : nullptr)
        recorder->record(visitStep(row));
      run.progress(1 - std::pow(static_cast<double>(waiting_.size()) / distances_.rowCount(), 2));
      row = next;
    }
    return std::move(ordering_);
  }

 private:
  double reachabilityAt(int slot) const {
    if (from_[slot] < 0) return kInfinity;
    return std::max(ordering_.coreDistances[from_[slot]],
                    distances_.between(from_[slot], waiting_.rows()[slot]));
  }

  // Lowers the ranks that this row can, and returns the least of all. Few fall, so it looks at
  // eight at once for any that might.
  double offerFrom(int row) {
    const double* keys = waiting_.keysFrom(row).data();
    double* ranks = ranks_.data();
    const double core = coreKeys_[row];
    const auto offer = [&](int slot) {
      const double rank =
          rankKey(std::min(kUnreached, std::max(core, keys[slot])), indexOfRank(ranks[slot]));
      if (keys[slot] > reach_ || rank >= ranks[slot]) return;
      ranks[slot] = rank;
      from_[slot] = row;
    };
    std::array<Pair, 4> least;
    least.fill(both(kInfinity));
    int slot = 0;
    for (const int size = waiting_.size(); slot + 8 <= size; slot += 8) {
      PairMask falls{};
      for (int i = 0; i < 8; i += 2) {
        const Pair key = loadPair(keys + slot + i);
        falls |= (greater(key, both(core)) < loadPair(ranks + slot + i)) & (key <= reach_);
      }
      for (int i = 0; i < 8 && (falls[0] | falls[1]) != 0; ++i) offer(slot + i);
      for (int i = 0; i < 4; ++i) least[i] = lesser(least[i], loadPair(ranks + slot + 2 * i));
    }
    Pair lowest = lesser(lesser(least[0], least[1]), lesser(least[2], least[3]));
    for (; slot < waiting_.size(); ++slot) {
      offer(slot);
      lowest = lesser(lowest, both(ranks[slot]));
    }
    return std::min(lowest[0], lowest[1]);
  }

  Value visitStep(int row) const {
    Indexes seeds;
    Numbers gaps;
    Numbers reachabilities;
    for (const int slot :
         distances_.rowCount() <= kMostRowsByHand ? ascendingOrder(ranks_) : Indexes()) {
      if (from_[slot] < 0) continue;
      seeds.push_back(waiting_.rows()[slot]);
      gaps.push_back(distances_.between(row, seeds.back()));
      reachabilities.push_back(reachabilityAt(slot));
    }
    return kVisitStep(sizeOf(ordering_.rows) - 1, seeds, gaps, reachabilities);
  }

  const Distances& distances_;
  RowPool waiting_;
  double reach_;
  Indexes from_;
  Numbers ranks_;
  Numbers coreKeys_;
  Ordering ordering_;
};

// A row above the line starts a cluster if it is a core row there, and is otherwise noise.
Indexes cutAt(const Ordering& ordering, double eps) {
  const double line = eps * (1 + kTieTolerance);
  Indexes labels(ordering.rows.size(), kNoise);
  int cluster = kNoise;
  for (const int row : ordering.rows) {
    const bool isAbove = ordering.reachabilities[row] > line;
    if (isAbove && ordering.coreDistances[row] > line) continue;
    labels[row] = isAbove ? ++cluster : cluster;
  }
  return labels;
}

// The clusters are the valleys that hold no other.
Indexes cutBySteepness(const Ordering& ordering, SteepnessRule rule, Indexes& valleys) {
  Indexes placeOfRow(ordering.rows.size());
  for (int place = 0; place < sizeOf(placeOfRow); ++place) placeOfRow[ordering.rows[place]] = place;
  Indexes predecessors = pick(ordering.predecessors, ordering.rows);
  for (std::int32_t& row : predecessors) row = row < 0 ? row : placeOfRow[row];
  Indexes byPlace(placeOfRow.size(), kNoise);
  for (int cluster = 0; const auto [first, last] : findValleys(
                            pick(ordering.reachabilities, ordering.rows), predecessors, rule)) {
    valleys.insert(valleys.end(), {first, last});
    const auto stretch = std::span(byPlace).subspan(first, last - first + 1);
    if (std::ranges::all_of(stretch, [](int label) { return label == kNoise; }))
      std::ranges::fill(stretch, cluster++);
  }
  return pick(byPlace, placeOfRow);
}

Numbers finite(Numbers distances) {
  std::ranges::replace(distances, kInfinity, kUndefined);
  return distances;
}

Value cluster(const Dataset& data, const Params& params, Run& run) {
  kPairedRowLimit.check(data.rowCount());
  noteUnusedWeights(data, run);
  const Distances distances(data.features, params);
  const int minSamples = params.integer(kMinSamples);
  const Ordering ordering = Walk(distances, minSamples, params.ifSet(kMaxEps)).order(run);
  const bool cutsAtEps = params[kMethod] == "dbscan";
  const double eps =
      cutsAtEps ? std::min(epsOf(distances, params), params.ifSet(kMaxEps).value_or(kInfinity)) : 0;
  const auto leastSize = static_cast<int>(params.ifSet(kMinClusterSize).value_or(minSamples));
  Indexes valleys;
  const Indexes labels =
      cutsAtEps
          ? cutAt(ordering, eps)
          : cutBySteepness(ordering,
                           {params.real(kXi), std::min(minSamples, data.rowCount()), leastSize},
                           valleys);
  if (Recorder* recorder = run.recorder()) recorder->record(kCutStep());
  return clusteringOf(labels, 1 + std::ranges::max(labels), 0, run)
      .with("ordering", ordering.rows)
      .with("reachabilities", finite(ordering.reachabilities))
      .with("coreDistances", finite(ordering.coreDistances))
      .with("predecessors", ordering.predecessors)
      .with(cutsAtEps ? "eps" : "valleys", cutsAtEps ? Value(eps) : Value(valleys));
}

}  // namespace

extern Algorithm optics() {
  static const Parameter kCutEps = [] {
    Parameter eps = kEps;
    eps.appliesWhen = {"clusterMethod", {"dbscan"}};
    return eps;
  }();
  return {.id = "optics",
          .intakeUnder = Distances::intakeUnder,
          .parameters = {&kMinSamples, &kMethod, &kCutEps, &kXi, &kMinClusterSize, &kClusterMetric,
                         &kMinkowskiPower, &kMaxEps},
          .steps = {&kVisitStep, &kCutStep},
          .cluster = cluster};
}

}  // namespace goldpan
