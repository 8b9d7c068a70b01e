#pragma once

#include "core/model/picture.h"
#include "core/svm/kernel.h"

namespace goldpan {

// Σ βᵢ K(pointᵢ, pixel) for every pixel, as lines by pixels.
//
// Along a line the sum is a polynomial, or within rounding of one, so it is worked out at a few
// Chebyshev nodes and interpolated by one matrix product. An RBF kernel is a factor for each axis
// times one for the rest, which makes the values at the nodes another.
Matrix kernelSumsOn(const Grid& grid, const Kernel& kernel, const Matrix& points,
                    const Numbers& betas);

}  // namespace goldpan
