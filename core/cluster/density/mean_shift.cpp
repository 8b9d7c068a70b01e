// Mean shift with a flat window (Fukunaga and Hostetler 1975; Comaniciu and Meer 2002).

#include <map>

#include "core/base/algebra.h"
#include "core/base/limits.h"
#include "core/base/select.h"
#include "core/base/sort.h"
#include "core/cluster/clustering.h"
#include "core/model/algorithm.h"
#include "core/model/iterating.h"
#include "core/neighbors/distance.h"
#include "core/neighbors/mixed_blocks.h"

namespace goldpan {
namespace {

const Parameter kBandwidth = autoRealParameter("bandwidth");
const Parameter kMaxIter = maxIterParameter(300);

// Of the windows that started at `rows`: where they stand, and the weight that each last held.
const StepEvent<int, Indexes, Numbers, Numbers, double, int> kShiftStep{
    "mean-shift.shift", {"round", "rows", "centers", "weights", "radius", "movingCount"}};
const StepEvent<Numbers, Numbers, double> kPeaksStep{"mean-shift.peaks",
                                                     {"centers", "weights", "radius"}};

// In bandwidths.
constexpr double kLeastMove = 1e-3;

// Up to `most` of the rows that have weight, evenly spaced.
Indexes someRows(const Dataset& data, int most) {
  const Indexes rows = data.rowsWithWeight();
  const int stride = (sizeOf(rows) + most - 1) / most;
  return pick(rows, indexesWhere(sizeOf(rows), [stride](int i) { return i % stride == 0; }));
}

// A window for each row. Those that hold the same rows move alike from then on, and become one.
class Windows {
 public:
  explicit Windows(const Dataset& data)
      : data_(data),
        points_(data.features.toMatrix()),
        origin_(centerColumns(points_, data.weights)),
        blocks_(points_),
        squares_(blocks_.slotCount()),
        centers_(points_),
        weights_(data.rowCount()),
        moving_(data.rowsWithWeight()),
        leaders_(firstIndexes(data.rowCount())) {}

  // The mean distance within which a row finds three tenths of the table, as in scikit-learn.
  double usualBandwidth() {
    const Indexes rows = someRows(data_, 1000);
    const int count = data_.rowCount();
    const int place = std::min(count, std::max(2, count * 3 / 10)) - 1;
    Selector selector;
    double total = 0;
    for (const int row : rows) total += std::sqrt(selector.at(squaresFrom(points_[row]), place));
    return total / sizeOf(rows);
  }

  int movingCount() const { return sizeOf(moving_); }

  void shiftAll(double radius, const std::function<void(double)>& onProgress) {
    std::map<Numbers, int> windowAt;
    const Indexes windows = std::exchange(moving_, {});
    for (int done = 0; const int window : windows) {
      onProgress(static_cast<double>(done++) / sizeOf(windows));
      const Numbers mean = meanAround(window, radius);
      const bool hasSettled =
          std::sqrt(squaredDistance(mean, centers_[window])) <= kLeastMove * radius;
      std::ranges::copy(mean, centers_[window].begin());
      if (hasSettled) continue;
      leaders_[window] = windowAt.try_emplace(mean, window).first->second;
      if (leaders_[window] == window) moving_.push_back(window);
    }
  }

  // From the heaviest, each that is not within the radius of one before it.
  Indexes peaks(double radius) const {
    Numbers lightness;
    for (const double weight : weights_) lightness.push_back(-tieKey(weight));
    Indexes kept;
    for (const int window : ascendingOrder(lightness)) {
      const auto covers = [&](int peak) {
        return squaredDistance(centers_[peak], centers_[window]) <= reachOf(radius);
      };
      if (leaders_[window] == window && weights_[window] > 0 && std::ranges::none_of(kept, covers))
        kept.push_back(window);
    }
    return kept;
  }

  Indexes nearestOf(const Indexes& windows) {
    Indexes labels(data_.rowCount());
    Numbers nearest(labels.size(), kInfinity);
    for (int label = 0; label < sizeOf(windows); ++label) {
      for (int row = 0; const double square : squaresFrom(centers_[windows[label]])) {
        if (tieKey(square) < nearest[row])
          std::tie(nearest[row], labels[row]) = std::pair(tieKey(square), label);
        ++row;
      }
    }
    return labels;
  }

  // The ones that those from these rows have become.
  Indexes from(Indexes rows) const {
    for (std::int32_t& row : rows) {
      while (leaders_[row] != row) row = leaders_[row];
    }
    return rows;
  }

  Numbers weightsOf(const Indexes& windows) const { return pick(weights_, windows); }
  Numbers centersOf(const Indexes& windows) const {
    Matrix centers = centers_.pickRows(windows);
    for (int i = 0; i < centers.rowCount(); ++i) addMultiple(centers[i], 1, origin_);
    return data_.features.inOriginalUnits(centers);
  }

 private:
  static double reachOf(double radius) { return std::pow(radius * (1 + kTieTolerance), 2); }

  std::span<const double> squaresFrom(std::span<const double> spot) {
    blocks_.squaredDistances(spot, squares_);
    return std::span(squares_).first(points_.rowCount());
  }

  // Summed in the table's order, so that the same rows give the same bits.
  Numbers meanAround(int window, double radius) {
    const std::span<const double> squares = squaresFrom(centers_[window]);
    const Indexes inside =
        indexesWhere(sizeOf(squares),
                     [squares, reach = reachOf(radius)](int row) { return squares[row] <= reach; });
    Numbers mean(points_.columnCount());
    double weight = 0;
    for (const int row : inside) {
      addMultiple(mean, data_.weights[row], points_[row]);
      weight += data_.weights[row];
    }
    // Only rounding can empty a window, and only one with no width.
    if (weight == 0) return {centers_[window].begin(), centers_[window].end()};
    weights_[window] = weight;
    for (double& total : mean) total /= weight;
    return mean;
  }

  const Dataset& data_;
  // Less the origin, which keeps a large offset out of the sums.
  Matrix points_;
  Numbers origin_;
  MixedBlocks blocks_;
  Numbers squares_;
  // By the row that a window started at.
  Matrix centers_;
  Numbers weights_;
  Indexes moving_;
  Indexes leaders_;
};

Value cluster(const Dataset& data, const Params& params, Run& run) {
  kMatrixRowLimit.check(data.rowCount());
  Windows windows(data);
  const std::optional<double> given = params.ifSet(kBandwidth);
  const double radius = given ? *given : windows.usualBandwidth();
  const Indexes shown = someRows(data, data.rowCount() > kMostRowsByHand ? 12 : kMostRowsByHand);
  const auto record = [&](int round) {
    const Indexes own = windows.from(shown);
    if (Recorder* recorder = run.recorder()) {
      recorder->record(kShiftStep(round, shown, windows.centersOf(own), windows.weightsOf(own),
                                  radius, windows.movingCount()));
    }
  };
  int round = 0;
  record(round);
  while (windows.movingCount() > 0 && round < params.integer(kMaxIter)) {
    windows.shiftAll(radius, [&](double share) { run.progress(1 - 4 / (4 + round + share)); });
    record(++round);
  }
  if (windows.movingCount() > 0) run.note(kStoppedEarly(round));
  const Indexes peaks = windows.peaks(radius);
  if (Recorder* recorder = run.recorder())
    recorder->record(kPeaksStep(windows.centersOf(peaks), windows.weightsOf(peaks), radius));
  return clusteringOf(windows.nearestOf(peaks), sizeOf(peaks), 0, run)
      .with("centers", windows.centersOf(peaks))
      .with("bandwidth", radius)
      .with("iterations", round);
}

}  // namespace

extern Algorithm meanShift() {
  return {.id = "mean-shift",
          .parameters = {&kBandwidth, &kMaxIter},
          .steps = {&kShiftStep, &kPeaksStep},
          .cluster = cluster};
}

}  // namespace goldpan
