#pragma once

#include "core/data/preprocessor.h"
#include "core/model/decision.h"
#include "core/model/predictor.h"

namespace goldpan {

// One side of a picture, in the user's units. Level i of a nominal feature spans i ± 0.5.
struct ViewAxis {
  static constexpr int kNoFeature = -1;

  int feature = kNoFeature;
  // At the first pixel's outer edge and the last one's.
  double from = 0;
  double to = 1;
  int pixels = 1;
};

// A plane through the features' space.
struct View {
  ViewAxis x;
  ViewAxis y;
  // Where the features that are not on an axis are held.
  Numbers at;
  Picture::Layers layers;
  // If any, the picture has the values of these signals in place of the answer.
  Indexes signals;
  Decision decision;
};

// What the model predicts at the centre of each pixel.
Picture paintRegions(const Predictor& predictor, const Preprocessor& preprocessor,
                     const View& view);

}  // namespace goldpan
