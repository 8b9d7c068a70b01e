#include "core/neighbors/knn_regions.h"

#include <optional>

#include "core/base/select.h"
#include "core/neighbors/pixel_votes.h"

namespace goldpan {
namespace {

// A tile with more in doubt is quartered again, however small it is.
constexpr int kMostDoubtfulForPixels = 40;

// The pixel centres of a tile along one axis.
struct Extent {
  static Extent of(const GridAxis& axis, int begin, int end) {
    const double first = axis.values[begin];
    const double last = axis.values[end - 1];
    const double middle = (first + last) / 2;
    return {.middle = middle, .half = std::max(std::abs(first - middle), std::abs(last - middle))};
  }

  double nearest(double value) const { return std::max(0.0, std::abs(value - middle) - half); }
  double furthest(double value) const { return std::abs(value - middle) + half; }

  double middle;
  double half;
};

class TilePainter {
 public:
  TilePainter(const Electorate& electorate, const Grid& grid, Picture& picture)
      : electorate_(electorate),
        grid_(grid),
        picture_(picture),
        pixels_(electorate, grid, picture),
        weightRange_(std::ranges::minmax(electorate.weights)),
        lowVotes_(electorate.classCount),
        highVotes_(electorate.classCount),
        doubtfulCounts_(electorate.classCount) {}

  void paint(Tile tile, const Candidates& inherited, int depth = 0) {
    const int sureBefore = sizeOf(sure_);
    const auto across = Extent::of(grid_.x, tile.left, tile.right);
    const auto down = Extent::of(grid_.y, tile.top, tile.bottom);
    Candidates& doubtful = doubtfulAtDepth_[depth];
    const bool hasSeats = electorate_.neighborCount > 0;
    if (hasSeats) {
      narrow(inherited, across, down, doubtful);
    } else {
      narrowByReach(inherited, across, down, doubtful);
    }

    if (!hasSeats || electorate_.isRegression() || !fillIfDecided(tile, across, down, doubtful)) {
      const int side = std::max(tile.width(), tile.height());
      const bool areFew = !hasSeats || sizeOf(doubtful) <= kMostDoubtfulForPixels;
      if (side == 1 || (side <= PixelVotes::kLineLength && areFew)) {
        pixels_.paint(tile, sure_, doubtful);
      } else {
        for (const Tile quarter : quartersOf(tile)) {
          if (!quarter.isEmpty()) paint(quarter, doubtful, depth + 1);
        }
      }
    }
    sure_.resize(sureBefore);
  }

 private:
  // About half, in whole lines of pixels so that no lane goes unused.
  static int firstPartOf(int side) {
    constexpr int kLine = PixelVotes::kLineLength;
    return side <= kLine ? side / 2 : (side + kLine - 1) / kLine / 2 * kLine;
  }

  static std::array<Tile, 4> quartersOf(Tile tile) {
    const int x = tile.left + firstPartOf(tile.width());
    const int y = tile.top + firstPartOf(tile.height());
    return {{{tile.left, tile.top, x, y},
             {x, tile.top, tile.right, y},
             {tile.left, y, x, tile.bottom},
             {x, y, tile.right, tile.bottom}}};
  }

  int openSeats() const { return electorate_.neighborCount - sizeOf(sure_); }
  int labelOf(const Candidate& candidate) const { return electorate_.labels[candidate.row]; }

  // Bounds each squared distance over the tile, less a term that all candidates share. What is
  // left is linear in the pixel, and varies little when the candidates lie near their own mean.
  void bound(const Candidates& candidates, Extent across, Extent down) {
    double meanX = 0;
    double meanY = 0;
    for (const Candidate& candidate : candidates) {
      meanX += candidate.x;
      meanY += candidate.y;
    }
    meanX /= sizeOf(candidates);
    meanY /= sizeOf(candidates);
    const double diagonal = across.half * across.half + down.half * down.half;
    lows_.resize(candidates.size());
    highs_.resize(candidates.size());
    for (int i = 0; i < sizeOf(candidates); ++i) {
      const Candidate& candidate = candidates[i];
      const double central = candidate.squaredDistance(across.middle, down.middle);
      const double swing = 2 * (across.half * std::abs(candidate.x - meanX) +
                                down.half * std::abs(candidate.y - meanY));
      // Leaves distances that may tie for the pixels to settle.
      const double margin = 2 * kTieTolerance * (central + diagonal);
      lows_[i] = central - swing - margin;
      highs_[i] = central + swing + margin;
    }
  }

  // Sorts the inherited candidates into sure neighbours, doubtful ones, and the rest.
  void narrow(const Candidates& inherited, Extent across, Extent down, Candidates& doubtful) {
    const int seats = openSeats();
    if (seats == 0) {
      doubtful.clear();
    } else if (sizeOf(inherited) > seats) {
      bound(inherited, across, down);
      const double lastSeat = selector_.at(highs_, seats - 1);
      const double firstOutside = selector_.at(lows_, seats);
      keep(inherited, sure_, [&](int i) { return highs_[i] < firstOutside; });
      doubtful.clear();
      keep(inherited, doubtful, [&, stillOpen = openSeats()](int i) {
        return allOf(highs_[i] >= firstOutside, lows_[i] <= lastSeat,
                     inherited[i].twinsBefore < stillOpen);
      });
    } else {
      doubtful = inherited;
    }
    if (sizeOf(doubtful) == openSeats()) {
      append(sure_, doubtful);
      doubtful.clear();
    }
  }

  void narrowByReach(const Candidates& inherited, Extent across, Extent down,
                     Candidates& doubtful) {
    doubtful.clear();
    for (const Candidate& each : inherited) {
      const auto isWithin = [&](double dx, double dy) {
        return dx * dx + dy * dy + each.offPlane <= electorate_.reach;
      };
      if (!isWithin(across.nearest(each.x), down.nearest(each.y))) continue;
      (isWithin(across.furthest(each.x), down.furthest(each.y)) ? sure_ : doubtful).push_back(each);
    }
  }

  // Which are kept is a coin toss to a branch predictor, so it lists them without branching.
  template <class IsKept>
  void keep(const Candidates& from, Candidates& to, IsKept isKept) {
    if (kept_.size() < from.size()) kept_.resize(from.size());
    int count = 0;
    for (int i = 0; i < sizeOf(from); ++i) {
      kept_[count] = i;
      count += isKept(i) ? 1 : 0;
    }
    for (const int i : std::span(kept_).first(count)) to.push_back(from[i]);
  }

  // Takes its arguments evaluated, where && would branch.
  static bool allOf(bool a, bool b, bool c) { return a && b && c; }

  void boundUniformVotes(const Candidates& doubtful) {
    std::ranges::fill(doubtfulCounts_, 0);
    for (const Candidate& voter : sure_)
      lowVotes_[labelOf(voter)] += electorate_.weights[voter.row];
    for (const Candidate& voter : doubtful) ++doubtfulCounts_[labelOf(voter)];
    for (int label = 0; label < electorate_.classCount; ++label) {
      const int own = doubtfulCounts_[label];
      const int rivals = sizeOf(doubtful) - own;
      highVotes_[label] = lowVotes_[label] + std::min(own, openSeats()) * weightRange_.max;
      lowVotes_[label] += std::max(0, openSeats() - rivals) * weightRange_.min;
    }
  }

  void boundDistanceVotes(const Candidates& doubtful, Extent across, Extent down) {
    const auto vote = [this](const Candidate& voter, double dx, double dy) {
      return electorate_.weights[voter.row] / std::sqrt(dx * dx + dy * dy + voter.offPlane);
    };
    const auto addMost = [&](const Candidate& voter) {
      highVotes_[labelOf(voter)] += vote(voter, across.nearest(voter.x), down.nearest(voter.y));
    };
    for (const Candidate& voter : sure_) {
      lowVotes_[labelOf(voter)] += vote(voter, across.furthest(voter.x), down.furthest(voter.y));
      addMost(voter);
    }
    std::ranges::for_each(doubtful, addMost);
  }

  std::optional<int> onlyLabel(const Candidates& doubtful) const {
    const int label = labelOf(sure_.empty() ? doubtful.front() : sure_.front());
    const auto agrees = [&](const Candidate& voter) { return labelOf(voter) == label; };
    if (std::ranges::all_of(sure_, agrees) && std::ranges::all_of(doubtful, agrees)) return label;
    return std::nullopt;
  }

  std::optional<int> certainWinner() const {
    const int leader = winner(lowVotes_);
    for (int label = 0; label < electorate_.classCount; ++label) {
      if (label != leader && highVotes_[label] * (1 + kTieTolerance) >= lowVotes_[leader]) {
        return std::nullopt;
      }
    }
    return leader;
  }

  bool fillIfDecided(Tile tile, Extent across, Extent down, const Candidates& doubtful) {
    if (const auto label = onlyLabel(doubtful)) {
      picture_.fill(tile, *label, 1);
      return true;
    }
    std::ranges::fill(lowVotes_, 0);
    if (electorate_.voteWeights == VoteWeights::kUniform) {
      boundUniformVotes(doubtful);
      if (lowVotes_ == highVotes_) {
        picture_.fill(tile, lowVotes_);
        return true;
      }
    } else if (!picture_.hasConfidence()) {
      std::ranges::fill(highVotes_, 0);
      boundDistanceVotes(doubtful, across, down);
    }
    const auto label = picture_.hasConfidence() ? std::nullopt : certainWinner();
    if (label) picture_.fill(tile, *label, 1);
    return label.has_value();
  }

  const Electorate& electorate_;
  const Grid& grid_;
  Picture& picture_;
  PixelVotes pixels_;
  std::ranges::minmax_result<double> weightRange_;

  // The neighbours of every pixel in the current tile.
  Candidates sure_;
  // Scratch space. Sides halve at each depth, so 32 depths serve any grid.
  std::array<Candidates, 32> doubtfulAtDepth_;
  Selector selector_;
  Numbers lows_;
  Numbers highs_;
  Numbers lowVotes_;
  Numbers highVotes_;
  Indexes doubtfulCounts_;
  Indexes kept_;
};

}  // namespace

void paintNeighborRegions(const Matrix& points, const Electorate& electorate, const Grid& grid,
                          Picture& picture) {
  TilePainter(electorate, grid, picture).paint(grid.whole(), projectOntoPlane(points, grid));
}

}  // namespace goldpan
