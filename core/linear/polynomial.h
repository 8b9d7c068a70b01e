#pragma once

#include "core/model/predictor.h"

namespace goldpan {

// Every product of up to `degree` columns, from the lowest degree.
class Monomials {
 public:
  Monomials(int columnCount, int degree);

  Matrix of(const Matrix& rows) const;
  // Each one is an earlier one, or 1 where that is -1, times a column.
  const Indexes& parents() const { return parents_; }
  const Indexes& factors() const { return factors_; }

 private:
  Indexes parents_;
  Indexes factors_;
};

// Asks a model about the monomials of a row.
class PolynomialPredictor : public Predictor {
 public:
  PolynomialPredictor(std::unique_ptr<Predictor> inner, int degree)
      : inner_(std::move(inner)), degree_(degree) {}

  Matrix predict(const Matrix& rows, Run& run) const override {
    return inner_->predict(Monomials(rows.columnCount(), degree_).of(rows), run);
  }

 private:
  std::unique_ptr<Predictor> inner_;
  int degree_;
};

}  // namespace goldpan
