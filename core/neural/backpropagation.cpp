#include "core/neural/backpropagation.h"

#include "core/base/algebra.h"

namespace goldpan {

Backpropagation::Backpropagation(PerceptronLayers& layers, const Dataset& data, Matrix aims,
                                 double alpha, Optimizer::Settings settings)
    : layers_(layers),
      rowWeights_(data.weights),
      rows_(data.features.toMatrix()),
      aims_(std::move(aims)),
      alpha_(alpha),
      optimizer_(settings, sizeOf(layers.weights())),
      gradient_(layers.weights().size()) {}

void Backpropagation::drawWeights(double spread, Random& random) {
  for (int layer = 0; layer < layers_.layerCount(); ++layer) {
    const double bound = std::sqrt(spread / (layers_.sizes()[layer] + layers_.sizes()[layer + 1]));
    for (int i = layers_.startOf(layer); i < layers_.startOf(layer + 1); ++i)
      layers_.weights()[i] = random.uniform(-bound, bound);
  }
}

double Backpropagation::runEpoch(const Indexes& rows, int batchSize) {
  double loss = 0;
  for (int first = 0; first < sizeOf(rows); first += batchSize) {
    loss += learn(std::span(rows).subspan(first, std::min(batchSize, sizeOf(rows) - first)));
  }
  return loss / sum(pick(rowWeights_, rows));
}

double Backpropagation::lossOn(const Indexes& rows) const {
  Numbers losses;
  layers_.lastSlopes(layers_.forward(rows_.pickRows(rows)).back(), aims_.pickRows(rows), losses);
  const Numbers weights = pick(rowWeights_, rows);
  return dot(losses, weights) / sum(weights);
}

// Returns the batch's loss times its weight.
double Backpropagation::learn(std::span<const std::int32_t> batch) {
  const PerceptronLayers::Outputs outputs = layers_.forward(rows_.pickRows(batch));
  Matrix slopes = layers_.lastSlopes(outputs.back(), aims_.pickRows(batch), losses_);
  const Numbers weights = pick(rowWeights_, batch);
  const double total = sum(weights);
  for (int row = 0; row < sizeOf(batch); ++row) {
    for (double& slope : slopes[row]) slope *= weights[row] / total;
  }
  double loss = dot(losses_, weights);
  for (int layer = layers_.layerCount() - 1; layer >= 0; --layer) {
    const Matrix ofWeights = transposeTimes(outputs[layer], slopes);
    const auto own =
        std::span(layers_.weights()).subspan(layers_.startOf(layer), ofWeights.cells().size());
    const auto gradient =
        std::span(gradient_).subspan(layers_.startOf(layer), own.size() + slopes.columnCount());
    std::fill(std::ranges::copy(ofWeights.cells(), gradient.begin()).out, gradient.end(), 0);
    addMultiple(gradient.first(own.size()), alpha_ / total, own);
    for (int row = 0; row < sizeOf(batch); ++row)
      addMultiple(gradient.subspan(own.size()), 1, slopes[row]);
    loss += alpha_ * dot(own, own) / 2;
    if (layer > 0) slopes = layers_.slopesBefore(layer, slopes, outputs);
  }
  optimizer_.step(layers_.weights(), gradient_);
  return loss;
}

}  // namespace goldpan
