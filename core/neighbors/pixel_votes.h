#pragma once

#include <array>
#include <span>

#include "core/base/simd.h"
#include "core/neighbors/electorate.h"
#include "core/neighbors/plane_candidates.h"

namespace goldpan {

// Counts the votes at each pixel of a small tile, one line of pixels at a time in SIMD lanes.
class PixelVotes {
 public:
  static constexpr int kLineLength = 4;

  PixelVotes(const Electorate& electorate, const Grid& grid, Picture& picture)
      : electorate_(electorate), grid_(grid), picture_(picture) {}

  // `sure` are neighbours of every pixel; the rest of each pixel's are among `doubtful`. The time
  // is quadratic in the doubtful, so they should be few.
  void paint(Tile tile, std::span<const Candidate> sure, std::span<const Candidate> doubtful);

 private:
  using Line = std::array<Pair, kLineLength / 2>;

  Pair voteOf(const Candidate& voter, Pair xs, double y) const;
  void credit(std::vector<Line>& totals, int row, int pair, Pair vote) const;
  void addSure(std::span<const Candidate> sure, const Line& xs, double y);
  void addNearest(std::span<const Candidate> doubtful, int seats, const Line& xs, double y);
  void addWithinReach(std::span<const Candidate> doubtful, const Line& xs, double y);
  void paintMeans(Tile tile, int y);
  void paintWinners(Tile tile, int y);

  const Electorate& electorate_;
  const Grid& grid_;
  Picture& picture_;
  // By class; or by target, and last the votes themselves.
  std::vector<Line> totals_;
  std::vector<Line> sureTotals_;
  // By doubtful candidate.
  std::vector<Line> ranks_;
};

}  // namespace goldpan
