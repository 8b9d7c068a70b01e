#include "core/model/picture.h"

#include <algorithm>

#include "core/base/ties.h"

namespace goldpan {

Matrix Grid::rowsAlong(int down) const {
  Matrix rows(sizeOf(x.values), sizeOf(base));
  for (int across = 0; across < rows.rowCount(); ++across) {
    for (int column = 0; column < sizeOf(base); ++column)
      rows[across][column] = valueAt(across, down, column);
  }
  return rows;
}

Grid Grid::strip(int top, int height) const {
  const auto values = std::span(y.values).subspan(top, std::min(height, sizeOf(y.values) - top));
  return {.base = base, .x = x, .y = {y.column, {values.begin(), values.end()}}};
}

Picture::Picture(int pixelsWide, int pixelsHigh, Layers wanted)
    : width(pixelsWide),
      layers(wanted),
      labels(wanted.targetCount > 0 ? 0 : pixelsWide * pixelsHigh),
      confidence(wanted.withConfidence ? labels.size() : 0),
      values(static_cast<std::size_t>(wanted.targetCount) * pixelsWide * pixelsHigh) {}

void Picture::fill(Tile tile, int label, double probability) {
  for (int y = tile.top; y < tile.bottom; ++y) {
    const int start = y * width + tile.left;
    std::fill_n(labels.begin() + start, tile.width(), label);
    if (hasConfidence()) {
      std::fill_n(confidence.begin() + start, tile.width(), static_cast<float>(probability));
    }
  }
}

void Picture::fill(Tile tile, std::span<const double> answer) {
  if (layers.targetCount == 0) {
    const int label = winner(answer);
    return fill(tile, label, hasConfidence() ? answer[label] / sum(answer) : 1);
  }
  for (int y = tile.top; y < tile.bottom; ++y) {
    auto next = values.begin() + (y * width + tile.left) * layers.targetCount;
    if (layers.targetCount == 1) {
      std::fill_n(next, tile.width(), answer[0]);
      continue;
    }
    for (int x = tile.left; x < tile.right; ++x) next = std::ranges::copy(answer, next).out;
  }
}

void Picture::copyPixel(const Picture& source, int from, int to) {
  const int count = layers.targetCount;
  if (count == 0) labels[to] = source.labels[from];
  if (hasConfidence()) confidence[to] = source.confidence[from];
  std::copy_n(source.values.begin() + from * count, count, values.begin() + to * count);
}

}  // namespace goldpan
