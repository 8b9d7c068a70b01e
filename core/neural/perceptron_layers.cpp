#include "core/neural/perceptron_layers.h"

#include "core/base/algebra.h"

namespace goldpan {

PerceptronLayers::PerceptronLayers(const Value& structure)
    : sizes_(structure["sizes"].indexes()),
      weights_(structure["weights"].numbers()),
      activation_(static_cast<Activation>(structure["activation"].integer())),
      squaresErrors_(structure["squaresErrors"].flag()) {
  for (int layer = 0; layer < layerCount(); ++layer)
    starts_.push_back(starts_.back() + (sizes_[layer] + 1) * sizes_[layer + 1]);
  weights_.resize(starts_.back());
  if (!structure["classes"].isNull()) classes_.emplace(structure);
}

Matrix PerceptronLayers::weightsOf(int layer) const {
  const auto first = weights_.begin() + starts_[layer];
  return {Numbers(first, first + sizes_[layer] * sizes_[layer + 1]), sizes_[layer + 1]};
}

Matrix PerceptronLayers::netsOf(int layer, const Matrix& inputs) const {
  Matrix nets = product(inputs, weightsOf(layer));
  const auto biases = std::span(weights_).first(starts_[layer + 1]).last(sizes_[layer + 1]);
  for (int row = 0; row < nets.rowCount(); ++row) addMultiple(nets[row], 1, biases);
  return nets;
}

void PerceptronLayers::activate(std::span<double> nets) const {
  if (activation_ == Activation::kRelu)
    changeInPairs(nets, [](Pair net) { return greater(net, Pair{}); });
  if (activation_ == Activation::kTanh)
    changeInPairs(nets, [](Pair net) { return hyperbolicTangent(net); });
  if (activation_ == Activation::kLogistic)
    changeInPairs(nets, [](Pair net) { return logistic(net); });
}

PerceptronLayers::Outputs PerceptronLayers::forward(Matrix rows) const {
  Outputs outputs;
  outputs.push_back(std::move(rows));
  for (int layer = 0; layer < layerCount(); ++layer) {
    Matrix& nets = outputs.emplace_back(netsOf(layer, outputs.back()));
    if (layer + 1 < layerCount()) {
      activate(nets.all());
    } else if (classes_ && (squaresErrors_ || classes_->count() == 1)) {
      changeInPairs(nets.all(), [](Pair net) { return logistic(net); });
    } else if (classes_) {
      for (int row = 0; row < nets.rowCount(); ++row) softmax(nets[row]);
    }
  }
  return outputs;
}

Matrix PerceptronLayers::lastSlopes(const Matrix& outputs, const Matrix& aims,
                                    Numbers& losses) const {
  Matrix slopes = outputs;
  addMultiple(slopes.all(), -1, aims.cells());
  losses.resize(outputs.rowCount());
  for (int row = 0; row < outputs.rowCount(); ++row) {
    if (classes_ && !squaresErrors_) {
      const double own =
          outputs.columnCount() == 1 ? 1 - std::abs(slopes[row][0]) : dot(outputs[row], aims[row]);
      losses[row] = -std::log(std::max(own, 1e-300));
      continue;
    }
    losses[row] = dot(slopes[row], slopes[row]) / 2;
    for (int i = 0; classes_ && i < outputs.columnCount(); ++i)
      slopes[row][i] *= outputs[row][i] * (1 - outputs[row][i]);
  }
  return slopes;
}

Matrix PerceptronLayers::slopesBefore(int layer, const Matrix& slopes,
                                      const Outputs& outputs) const {
  Matrix before = timesTranspose(slopes, weightsOf(layer));
  const auto scaleBy = [&](auto steepnessAt) {
    const double* output = outputs[layer].cells().data();
    for (double& slope : before.all()) slope *= steepnessAt(*output++);
  };
  if (activation_ == Activation::kRelu)
    scaleBy([](double output) { return output > 0 ? 1.0 : 0.0; });
  if (activation_ == Activation::kTanh) scaleBy([](double output) { return 1 - output * output; });
  if (activation_ == Activation::kLogistic)
    scaleBy([](double output) { return output * (1 - output); });
  return before;
}

}  // namespace goldpan
