#include "core/model/classifier.h"

#include <algorithm>

namespace goldpan {

void Classifier::paint(const Grid& grid, Picture& picture) const {
  const Tile whole = grid.whole();
  Run quiet;
  Matrix line(whole.width(), sizeOf(grid.base));
  for (int y = 0; y < whole.height(); ++y) {
    for (int x = 0; x < whole.width(); ++x) {
      std::ranges::copy(grid.base, line[x].begin());
      if (grid.x.column != GridAxis::kNoColumn) line[x][grid.x.column] = grid.x.values[x];
      if (grid.y.column != GridAxis::kNoColumn) line[x][grid.y.column] = grid.y.values[y];
    }
    const Matrix scores = probabilities(line, quiet);
    for (int x = 0; x < whole.width(); ++x) picture.fill({x, y, x + 1, y + 1}, scores[x]);
  }
}

}  // namespace goldpan
