#include "core/svm/smo.h"

#include "core/base/algebra.h"
#include "core/svm/kernel_cache.h"

namespace goldpan {

void DualProblem::add(int point, double low, double high, double target) {
  points.push_back(point);
  betas.push_back(0);
  lows.push_back(low);
  highs.push_back(high);
  slopes.push_back(target);
}

DualProblem DualProblem::restrictedTo(const Indexes& variables) const {
  return {pick(points, variables),
          pick(betas, variables),
          pick(lows, variables),
          pick(highs, variables),
          pick(slopes, variables),
          static_cast<int>(std::ranges::lower_bound(variables, groupEnd) - variables.begin())};
}

namespace {

constexpr int kIterationsBetweenShrinks = 200;
constexpr int kFewestWorthShrinking = 64;

// What the solver of a problem shares with those of its shrunken parts.
struct Shared {
  const Matrix& points;
  const Kernel& kernel;
  const SmoSettings& settings;
  SmoOutcome outcome;
  double firstGap = 0;
};

class Solver {
 public:
  Solver(DualProblem& problem, Shared& shared)
      : problem_(problem),
        shared_(shared),
        cache_(shared.kernel, shared.points, problem.points),
        riseBars_(problem.size()),
        fallBars_(problem.size()) {
    for (int i = 0; i < problem.size(); ++i) {
      diagonal_.push_back(shared.kernel.withItself(shared.points[problem.points[i]]));
      setBars(i);
    }
    leastCurvature_ = 1e-12 * std::max(std::abs(std::ranges::max(diagonal_)), 1e-200);
    for (const auto& [begin, end] :
         {std::pair(0, problem.groupEnd), {problem.groupEnd, problem.size()}}) {
      if (begin < end) groups_.push_back({.begin = begin, .end = end});
    }
  }

  // Brings the slopes up to date with a change in one variable.
  void account(int variable, double change) {
    if (change != 0)
      addMultiple(problem_.slopes, -change, {cache_.row(variable), problem_.slopes.size()});
  }

  void solve() {
    const SmoSettings& settings = shared_.settings;
    int& iterations = shared_.outcome.iterations;
    for (int sinceShrink = 0; scanGroups() > settings.tolerance; ++sinceShrink) {
      if (iterations >= settings.maxIterations) {
        shared_.outcome.hasConverged = false;
        return;
      }
      if (sinceShrink == kIterationsBetweenShrinks) {
        sinceShrink = 0;
        reportProgress();
        if (settings.shrinks && iterations >= settings.watchedCount && solveShrunk()) continue;
      }
      updateBestPair();
      ++iterations;
    }
  }

  // The mean slope of a group's free variables, or else the middle of the range that the others
  // allow.
  Numbers levels() const {
    Numbers levels;
    for (const Group& group : groups_) {
      double total = 0;
      int count = 0;
      for (int i = group.begin; i < group.end; ++i) {
        const bool isFree = riseBars_[i] == 0 && fallBars_[i] == 0;
        total += isFree ? problem_.slopes[i] : 0;
        count += static_cast<int>(isFree);
      }
      const double highest = std::isfinite(group.highest) ? group.highest : group.lowest;
      const double lowest = std::isfinite(group.lowest) ? group.lowest : highest;
      levels.push_back(count > 0 ? total / count : (highest + lowest) / 2);
    }
    return levels;
  }

 private:
  struct Group {
    int begin = 0;
    int end = 0;
    // The highest slope of a variable that may rise, and the lowest of one that may fall.
    double highest = 0;
    double lowest = 0;
    int steepest = -1;
  };

  // Added to a slope, they take a variable at its bound out of a search without a branch.
  void setBars(int i) {
    riseBars_[i] = problem_.betas[i] < problem_.highs[i] ? 0 : -kInfinity;
    fallBars_[i] = problem_.betas[i] > problem_.lows[i] ? 0 : kInfinity;
  }

  // Returns how far the problem is from meeting the KKT conditions.
  double scanGroups() {
    const double* slopes = problem_.slopes.data();
    const double* rises = riseBars_.data();
    const double* falls = fallBars_.data();
    double gap = -kInfinity;
    for (Group& group : groups_) {
      double highest = -kInfinity;
      double lowest = kInfinity;
      int steepest = -1;
      for (int i = group.begin, end = group.end; i < end; ++i) {
        if (slopes[i] + rises[i] <= highest && slopes[i] + falls[i] >= lowest) [[likely]]
          continue;
        lowest = std::min(lowest, slopes[i] + falls[i]);
        if (slopes[i] + rises[i] <= highest + kTieTolerance * shared_.settings.tolerance) continue;
        highest = slopes[i];
        steepest = i;
      }
      group = {group.begin, group.end, highest, lowest, steepest};
      gap = std::max(gap, highest - lowest);
    }
    return gap;
  }

  // The partner that would gain most, gap² / curvature, if no bound were in the way.
  std::pair<int, double> partnerIn(const Group& group) {
    const double* row = cache_.row(group.steepest);
    const double* slopes = problem_.slopes.data();
    const double* falls = fallBars_.data();
    const double* diagonal = diagonal_.data();
    const double own = diagonal[group.steepest];
    const double highest = group.highest;
    int partner = -1;
    double bar = 0;
    for (int i = group.begin, end = group.end; i < end; ++i) {
      const double gap = highest - slopes[i] - falls[i];
      const double curvature = std::abs(own + diagonal[i] - 2 * row[i]) + leastCurvature_;
      if (gap * std::abs(gap) <= bar * curvature) [[likely]]
        continue;
      bar = gap * gap / curvature * (1 + kTieTolerance);
      partner = i;
    }
    return {partner, bar};
  }

  void updateBestPair() {
    int i = -1;
    int j = -1;
    double bestGain = -1;
    for (const Group& group : groups_) {
      if (group.highest <= group.lowest) continue;
      const auto [partner, gain] = partnerIn(group);
      if (partner < 0 || gain <= bestGain) continue;
      std::tie(i, j, bestGain) = std::tuple(group.steepest, partner, gain);
    }
    if (i < 0) return;
    const double* ofRising = cache_.row(i);
    const double* ofFalling = cache_.row(j);
    Numbers& betas = problem_.betas;
    const double gap = problem_.slopes[i] - problem_.slopes[j];
    const double curvature =
        std::max(diagonal_[i] + diagonal_[j] - 2 * ofRising[j], leastCurvature_);
    const double roomToRise = problem_.highs[i] - betas[i];
    const double roomToFall = betas[j] - problem_.lows[j];
    const double amount = std::min({gap / curvature, roomToRise, roomToFall});
    const auto fills = [amount](double room) { return amount >= room * (1 - 1e-12); };
    betas[i] = fills(roomToRise) ? problem_.highs[i] : betas[i] + amount;
    betas[j] = fills(roomToFall) ? problem_.lows[j] : betas[j] - amount;
    setBars(i);
    setBars(j);
    double* slopes = problem_.slopes.data();
    for (int k = 0, size = problem_.size(); k < size; ++k)
      slopes[k] -= amount * (ofRising[k] - ofFalling[k]);
    if (shared_.outcome.iterations >= shared_.settings.watchedCount || !shared_.settings.onUpdate)
      return;
    scanGroups();
    shared_.settings.onUpdate({i, j, gap, curvature, amount, levels()});
  }

  // Variables that are pressed against a bound seldom leave it. Once they are the most, the others
  // are solved as a problem of their own, and then everything is checked again.
  bool solveShrunk() {
    Indexes active;
    for (const Group& group : groups_) {
      for (int i = group.begin; i < group.end; ++i) {
        const double slope = problem_.slopes[i];
        if (slope + riseBars_[i] >= group.lowest || slope + fallBars_[i] <= group.highest)
          active.push_back(i);
      }
    }
    if (problem_.size() < kFewestWorthShrinking || 2 * sizeOf(active) > problem_.size())
      return false;
    DualProblem part = problem_.restrictedTo(active);
    Solver(part, shared_).solve();
    for (int i = 0; i < part.size(); ++i) {
      account(active[i], part.betas[i] - std::exchange(problem_.betas[active[i]], part.betas[i]));
      setBars(active[i]);
    }
    return true;
  }

  // By how many of the digits that are wanted it has.
  void reportProgress() {
    const SmoSettings& settings = shared_.settings;
    const double gap = groups_.front().highest - groups_.front().lowest;
    shared_.firstGap = std::max(shared_.firstGap, gap);
    const double digits =
        gap > settings.tolerance
            ? std::log(shared_.firstGap / gap) / std::log(shared_.firstGap / settings.tolerance)
            : 0;
    if (settings.onProgress)
      settings.onProgress(std::max(digits, shared_.outcome.iterations / settings.maxIterations));
  }

  DualProblem& problem_;
  Shared& shared_;
  KernelCache cache_;
  Numbers diagonal_;
  Numbers riseBars_;
  Numbers fallBars_;
  double leastCurvature_ = 0;
  std::vector<Group> groups_;
};

}  // namespace

SmoOutcome solveDual(DualProblem& problem, const Matrix& points, const Kernel& kernel,
                     const SmoSettings& settings) {
  Shared shared{points, kernel, settings};
  Solver solver(problem, shared);
  for (int i = 0; i < problem.size(); ++i) solver.account(i, problem.betas[i]);
  solver.solve();
  shared.outcome.levels = solver.levels();
  return shared.outcome;
}

}  // namespace goldpan
