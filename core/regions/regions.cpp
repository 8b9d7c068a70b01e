#include "core/regions/regions.h"

#include <algorithm>

#include "core/base/limits.h"

namespace goldpan {
namespace {

// Pixels that one grid covers: all of a numeric axis, or one level's cell of a nominal axis.
struct Band {
  int begin = 0;
  int end = 0;
  int level = -1;
  GridAxis sweep;

  // Where a pixel's answer lies in the band's own picture.
  int source(int pixel) const { return sweep.column == GridAxis::kNoColumn ? 0 : pixel - begin; }
};

double centerOf(const ViewAxis& axis, int pixel) {
  return axis.from + (pixel + 0.5) * (axis.to - axis.from) / axis.pixels;
}

std::vector<Band> cellsOf(const ViewAxis& axis, int levelCount) {
  std::vector<Band> cells;
  for (int pixel = 0; pixel < axis.pixels; ++pixel) {
    const double nearest = std::floor(centerOf(axis, pixel) + 0.5);
    const auto level = static_cast<int>(std::clamp<double>(nearest, 0, levelCount - 1));
    if (cells.empty() || cells.back().level != level) {
      cells.push_back({.begin = pixel, .level = level});
    }
    cells.back().end = pixel + 1;
  }
  return cells;
}

std::vector<Band> bandsOf(const ViewAxis& axis, const Preprocessor& preprocessor) {
  if (axis.feature == ViewAxis::kNoFeature) return {{.end = axis.pixels}};
  const int levelCount = preprocessor.levelCount(axis.feature);
  if (levelCount > 0) return cellsOf(axis, levelCount);
  GridAxis sweep{.column = preprocessor.firstColumn(axis.feature), .values = Numbers(axis.pixels)};
  for (int pixel = 0; pixel < axis.pixels; ++pixel) {
    sweep.values[pixel] = preprocessor.scaling(axis.feature).apply(centerOf(axis, pixel));
  }
  return {{.end = axis.pixels, .sweep = std::move(sweep)}};
}

void spread(const Picture& part, const Band& across, const Band& down, Picture& whole) {
  for (int y = down.begin; y < down.end; ++y) {
    for (int x = across.begin; x < across.end; ++x) {
      whole.copyPixel(part, down.source(y) * part.width + across.source(x), y * whole.width + x);
    }
  }
}

void paint(const Predictor& predictor, const View& view, const Grid& grid, Picture& onto) {
  if (!view.signals.empty()) {
    onto.values = predictor.signals(grid, view.signals).release();
  } else if (view.decision.isPlain()) {
    predictor.paint(grid, onto);
  } else {
    predictor.forEachTile(grid, [&](Tile tile, std::span<const double> answer) {
      const int label = view.decision(answer);
      onto.fill(tile, label, answer[label] / sum(answer));
    });
  }
}

}  // namespace

Picture paintRegions(const Predictor& predictor, const Preprocessor& preprocessor,
                     const View& view) {
  const double pixelCount = static_cast<double>(view.x.pixels) * view.y.pixels;
  kPixelLimit.check(pixelCount);
  kCellLimit.check(pixelCount * view.layers.targetCount);
  Picture picture(view.x.pixels, view.y.pixels, view.layers);
  const std::vector<Band> columns = bandsOf(view.x, preprocessor);
  Numbers at = view.at;
  for (const Band& down : bandsOf(view.y, preprocessor)) {
    for (const Band& across : columns) {
      if (across.level >= 0) at[view.x.feature] = across.level;
      if (down.level >= 0) at[view.y.feature] = down.level;
      const Grid grid{.base = preprocessor.applyToRow(at), .x = across.sweep, .y = down.sweep};
      const Tile extent = grid.whole();
      if (extent.width() == view.x.pixels && extent.height() == view.y.pixels) {
        paint(predictor, view, grid, picture);
      } else {
        Picture part(extent.width(), extent.height(), view.layers);
        paint(predictor, view, grid, part);
        spread(part, across, down, picture);
      }
    }
  }
  return picture;
}

}  // namespace goldpan
