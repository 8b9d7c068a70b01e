#include "core/neighbors/pixel_votes.h"

namespace goldpan {
namespace {

constexpr int kPairs = PixelVotes::kLineLength / 2;

// Stands in for a squared distance of 0, whose vote drowns all others (see Electorate).
constexpr double kTouching = 1e-300;

}  // namespace

void PixelVotes::paint(Tile tile, std::span<const Candidate> sure,
                       std::span<const Candidate> doubtful) {
  Line xs;
  for (int lane = 0; lane < kLineLength; ++lane) {
    xs[lane / 2][lane % 2] = grid_.x.values[std::min(tile.left + lane, tile.right - 1)];
  }
  for (int y = tile.top; y < tile.bottom; ++y) {
    if (y == tile.top || electorate_.voteWeights == VoteWeights::kDistance) {
      addSure(sure, xs, grid_.y.values[y]);
    }
    totals_ = sureTotals_;
    if (electorate_.neighborCount > 0) {
      addNearest(doubtful, electorate_.neighborCount - sizeOf(sure), xs, grid_.y.values[y]);
    } else {
      addWithinReach(doubtful, xs, grid_.y.values[y]);
    }
    if (electorate_.isRegression()) {
      paintMeans(tile, y);
    } else {
      paintWinners(tile, y);
    }
  }
}

inline Pair PixelVotes::voteOf(const Candidate& voter, Pair xs, double y) const {
  const Pair weight = both(electorate_.weights[voter.row]);
  if (electorate_.voteWeights == VoteWeights::kUniform) return weight;
  return weight / squareRoot(greater(voter.squaredDistance(xs, y), both(kTouching)));
}

inline void PixelVotes::credit(std::vector<Line>& totals, int row, int pair, Pair vote) const {
  if (!electorate_.isRegression()) {
    totals[electorate_.labels[row]][pair] += vote;
    return;
  }
  for (int target = 0; const double value : electorate_.targets[row])
    totals[target++][pair] += vote * value;
  totals.back()[pair] += vote;
}

void PixelVotes::addSure(std::span<const Candidate> sure, const Line& xs, double y) {
  sureTotals_.assign(electorate_.overall.size() + (electorate_.isRegression() ? 1 : 0), Line{});
  for (const Candidate& voter : sure) {
    for (int i = 0; i < kPairs; ++i) credit(sureTotals_, voter.row, i, voteOf(voter, xs[i], y));
  }
}

void PixelVotes::addWithinReach(std::span<const Candidate> doubtful, const Line& xs, double y) {
  for (int i = 0; i < kPairs; ++i) {
    for (const Candidate& voter : doubtful) {
      const PairMask isNear = voter.squaredDistance(xs[i], y) <= electorate_.reach;
      credit(totals_, voter.row, i, where(isNear, voteOf(voter, xs[i], y)));
    }
    PairMask isLonely{-1, -1};
    for (const Line& total : totals_) isLonely &= total[i] == 0;
    for (int place = 0; const double overall : electorate_.overall)
      totals_[place++][i] += where(isLonely, both(overall));
    if (electorate_.isRegression()) totals_.back()[i] += where(isLonely, both(1));
  }
}

void PixelVotes::addNearest(std::span<const Candidate> doubtful, int seats, const Line& xs,
                            double y) {
  ranks_.resize(doubtful.size());
  for (int c = 0; c < sizeOf(doubtful); ++c) {
    const Candidate& voter = doubtful[c];
    for (int i = 0; i < kPairs; ++i) {
      ranks_[c][i] = rankKeys(voter.squaredDistance(xs[i], y), PairMask{voter.row, voter.row});
    }
  }
  for (int c = 0; c < sizeOf(doubtful); ++c) {
    const Line own = ranks_[c];
    std::array<PairMask, kPairs> nearer{};
    for (const Line& other : ranks_) {
      for (int i = 0; i < kPairs; ++i) nearer[i] -= other[i] < own[i];
    }
    for (int i = 0; i < kPairs; ++i)
      credit(totals_, doubtful[c].row, i, where(nearer[i] < seats, voteOf(doubtful[c], xs[i], y)));
  }
}

void PixelVotes::paintMeans(Tile tile, int y) {
  const int count = electorate_.targets.columnCount();
  int next = (y * picture_.width + tile.left) * count;
  for (int lane = 0; lane < tile.width(); ++lane) {
    for (int target = 0; target < count; ++target)
      picture_.values[next++] =
          totals_[target][lane / 2][lane % 2] / totals_.back()[lane / 2][lane % 2];
  }
}

// `winner`, in lanes: a class's rank key from the back is highest for the first of equal totals.
void PixelVotes::paintWinners(Tile tile, int y) {
  const int lastClass = electorate_.classCount - 1;
  Line best{};
  Line sums{};
  for (int label = 0; label <= lastClass; ++label) {
    for (int i = 0; i < kPairs; ++i) {
      const PairMask fromBack{lastClass - label, lastClass - label};
      best[i] = greater(best[i], rankKeys(totals_[label][i], fromBack));
      sums[i] += totals_[label][i];
    }
  }
  for (int lane = 0; lane < tile.width(); ++lane) {
    const double rank = best[lane / 2][lane % 2];
    const int pixel = y * picture_.width + tile.left + lane;
    picture_.labels[pixel] = lastClass - indexOfRank(rank);
    if (picture_.hasConfidence()) {
      picture_.confidence[pixel] = static_cast<float>(rank / sums[lane / 2][lane % 2]);
    }
  }
}

}  // namespace goldpan
