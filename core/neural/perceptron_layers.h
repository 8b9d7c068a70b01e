#pragma once

#include <optional>

#include "core/model/class_scores.h"

namespace goldpan {

enum class Activation : std::uint8_t { kRelu, kTanh, kLogistic, kIdentity };

// A feed-forward network. Its weights are one list: layer by layer, a row for each input and last
// one of biases, with a column for each neuron.
class PerceptronLayers {
 public:
  // For each layer from the inputs on: rows by neurons.
  using Outputs = std::vector<Matrix>;

  explicit PerceptronLayers(const Value& structure);

  const Indexes& sizes() const { return sizes_; }
  int layerCount() const { return sizeOf(sizes_) - 1; }
  int startOf(int layer) const { return starts_[layer]; }
  Numbers& weights() { return weights_; }
  const std::optional<ClassScores>& classes() const { return classes_; }

  // What each neuron of a layer gets, before its activation.
  Matrix netsOf(int layer, const Matrix& inputs) const;
  Outputs forward(Matrix rows) const;

  // Gives each row's loss, and returns the loss's slopes along the last layer's nets.
  Matrix lastSlopes(const Matrix& outputs, const Matrix& aims, Numbers& losses) const;
  // The slopes along the nets of the layer before.
  Matrix slopesBefore(int layer, const Matrix& slopes, const Outputs& outputs) const;

 private:
  Matrix weightsOf(int layer) const;
  void activate(std::span<double> nets) const;

  Indexes sizes_;
  Indexes starts_{0};
  Numbers weights_;
  Activation activation_;
  std::optional<ClassScores> classes_;
  // Of a classifier: each output is a logistic of its own, judged by its squared error.
  bool squaresErrors_;
};

}  // namespace goldpan
