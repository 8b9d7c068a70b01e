#pragma once

#include "core/data/table.h"

namespace goldpan {

// {error, bias, variance, noise}, which add up, from many models' predictions of `rows`. With
// classes as 0/1 vectors and half the squared distance as the loss, this is Kohavi and Wolpert's
// (1996) split of the error rate. `predicted` has a class, or the targets, for each of `rows`.
Value splitError(const Dataset& data, const Indexes& rows, const Matrix& predicted);

}  // namespace goldpan
