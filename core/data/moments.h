#pragma once

#include <cmath>

namespace goldpan {

// Of some numbers, in a form that two groups can pool (Chan, Golub and LeVeque 1979).
struct Moments {
  double weight = 0;
  double mean = 0;
  // The sum of the squared gaps from the mean.
  double squares = 0;

  void add(const Moments& other) {
    if (other.weight == 0) return;
    const double gap = other.mean - mean;
    const double share = other.weight / (weight + other.weight);
    mean += gap * share;
    squares += other.squares + gap * gap * share * weight;
    weight += other.weight;
  }

  // The population's.
  double deviation() const { return weight > 0 ? std::sqrt(squares / weight) : 0; }
};

}  // namespace goldpan
