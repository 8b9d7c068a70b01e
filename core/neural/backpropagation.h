#pragma once

#include "core/base/random.h"
#include "core/neural/optimizer.h"
#include "core/neural/perceptron_layers.h"

namespace goldpan {

// Trains a network on batches of a table's rows (Rumelhart, Hinton and Williams 1986).
class Backpropagation {
 public:
  // `aims` is rows by the last layer's neurons. `alpha` is the L2 penalty, as in scikit-learn.
  Backpropagation(PerceptronLayers& layers, const Dataset& data, Matrix aims, double alpha,
                  Optimizer::Settings settings);

  // Glorot and Bengio's uniform start.
  void drawWeights(double spread, Random& random);
  // One pass over these rows, in this order. Returns the mean of the batches' losses.
  double runEpoch(const Indexes& rows, int batchSize);
  // Without the penalty.
  double lossOn(const Indexes& rows) const;

 private:
  double learn(std::span<const std::int32_t> batch);

  PerceptronLayers& layers_;
  const Numbers& rowWeights_;
  Matrix rows_;
  Matrix aims_;
  double alpha_;
  Optimizer optimizer_;
  Numbers gradient_;
  Numbers losses_;
};

}  // namespace goldpan
