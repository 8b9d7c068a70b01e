#pragma once

#include "core/base/value.h"

// How far a score can be trusted. Intervals are of 95 %.
namespace goldpan {

// For a share of so many trials (Wilson 1927).
Numbers shareInterval(double share, double count);

// For a root mean square, from the normal interval of the mean of these squares. They stand for
// `count` independent rows.
Numbers rootMeanInterval(double mean, const Numbers& squares, double count);

// The chance that Student's t is further from 0 than this.
double twoTailedChance(double t, int degrees);

// {difference, variance, t, degrees, p}, where `p` is null if there is only one difference.
// Training sets that overlap make the differences alike, which `overlap`, test rows over training
// rows, allows for (Nadeau and Bengio 2003). `t` is null if they are all the same.
Value pairedTest(const Numbers& differences, double overlap);

}  // namespace goldpan
