#include "core/neighbors/plane_candidates.h"

#include <algorithm>
#include <tuple>

namespace goldpan {

Candidates projectOntoPlane(const Matrix& points, const Grid& grid) {
  Candidates candidates;
  for (int row = 0; row < points.rowCount(); ++row) {
    Candidate candidate{.row = row};
    for (int column = 0; column < points.columnCount(); ++column) {
      const double value = points[row][column];
      if (column == grid.x.column) {
        candidate.x = value;
      } else if (column == grid.y.column) {
        candidate.y = value;
      } else {
        candidate.offPlane += (value - grid.base[column]) * (value - grid.base[column]);
      }
    }
    candidates.push_back(candidate);
  }
  const auto spotOf = [](const Candidate& c) { return std::tie(c.x, c.y, c.offPlane); };
  std::ranges::sort(candidates, {},
                    [](const Candidate& c) { return std::tie(c.x, c.y, c.offPlane, c.row); });
  for (int i = 1; i < sizeOf(candidates); ++i) {
    if (spotOf(candidates[i]) == spotOf(candidates[i - 1])) {
      candidates[i].twinsBefore = candidates[i - 1].twinsBefore + 1;
    }
  }
  return candidates;
}

}  // namespace goldpan
