#include "core/ensemble/tile_sum.h"

#include <algorithm>

namespace goldpan {

TileSum::TileSum(Tile whole, int placeCount)
    : whole_(whole),
      placeCount_(placeCount),
      changes_(whole.height() + 1, (whole.width() + 1) * placeCount) {}

void TileSum::forEachRun(const Visitor& visit) const {
  Numbers across(changes_.columnCount());
  Numbers totals(placeCount_);
  for (int y = 0; y < whole_.height(); ++y) {
    std::ranges::transform(across, changes_[y], across.begin(), std::plus());
    std::ranges::fill(totals, 0);
    int runStart = 0;
    for (int x = 0; x < whole_.width(); ++x) {
      const auto change = std::span(across).subspan(x * placeCount_, placeCount_);
      if (std::ranges::count(change, 0.0) == placeCount_) continue;
      if (x > runStart) visit({runStart, y, x, y + 1}, totals);
      std::ranges::transform(totals, change, totals.begin(), std::plus());
      runStart = x;
    }
    visit({runStart, y, whole_.width(), y + 1}, totals);
  }
}

}  // namespace goldpan
