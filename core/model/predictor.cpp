#include "core/model/predictor.h"

#include "core/base/ties.h"

namespace goldpan {

Indexes Predictor::classify(const Matrix& rows) const {
  Run quiet;
  return winners(predict(rows, quiet));
}

void Predictor::forEachTile(const Grid& grid, const TileVisitor& visit) const {
  const Tile whole = grid.whole();
  Run quiet;
  for (int y = 0; y < whole.height(); ++y) {
    const Matrix answers = predict(grid.rowsAlong(y), quiet);
    for (int x = 0; x < whole.width(); ++x) visit({x, y, x + 1, y + 1}, answers[x]);
  }
}

void Predictor::paint(const Grid& grid, Picture& picture) const {
  forEachTile(grid, [&](Tile tile, std::span<const double> answer) { picture.fill(tile, answer); });
}

}  // namespace goldpan
