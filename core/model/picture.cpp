#include "core/model/picture.h"

#include <algorithm>

#include "core/base/ties.h"

namespace goldpan {

Picture::Picture(int pixelsWide, int pixelsHigh, bool withConfidence)
    : width(pixelsWide),
      labels(static_cast<std::size_t>(pixelsWide) * pixelsHigh),
      confidence(withConfidence ? labels.size() : 0) {}

void Picture::fill(Tile tile, int label, double probability) {
  for (int y = tile.top; y < tile.bottom; ++y) {
    const int start = y * width + tile.left;
    std::fill_n(labels.begin() + start, tile.width(), label);
    if (hasConfidence()) {
      std::fill_n(confidence.begin() + start, tile.width(), static_cast<float>(probability));
    }
  }
}

void Picture::fill(Tile tile, std::span<const double> scores) {
  const int label = winner(scores);
  fill(tile, label, hasConfidence() ? scores[label] / sum(scores) : 1);
}

}  // namespace goldpan
