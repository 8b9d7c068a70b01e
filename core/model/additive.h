#pragma once

#include "core/model/predictor.h"

namespace goldpan {

// `terms` is columns by scores. Of many columns it has those that tell the scores apart most, and
// `rest` is the sum of the others.
extern const StepEvent<Numbers, Indexes, Numbers, Numbers, Numbers, Numbers, Numbers> kTermsStep;

// A model whose scores are a start plus a term for each column: a linear one, or naive Bayes in
// logarithms. Its picture needs each axis's terms only once. Its signals are its scores.
class AdditivePredictor : public Predictor {
 public:
  AdditivePredictor(Numbers start, int answerWidth)
      : start_(std::move(start)), answerWidth_(answerWidth) {}

  Matrix predict(const Matrix& rows, Run& run) const override;
  void forEachTile(const Grid& grid, const TileVisitor& visit) const override;
  void paint(const Grid& grid, Picture& picture) const override;
  Matrix signals(const Grid& grid, const Indexes& which) const override;

 protected:
  virtual void addTerm(int column, double value, std::span<double> scores) const = 0;
  // It may spoil the scores.
  virtual void conclude(std::span<double> scores, std::span<double> answer) const = 0;
  // Gives each class a factor, so that those of two sets of scores multiply to those of their sum.
  virtual void weigh(std::span<double> scores, std::span<double> factors) const {
    conclude(scores, factors);
  }
  const Numbers& start() const { return start_; }

 private:
  // Pixels by scores. The start and the columns that are held still go with `down`.
  struct AxisTerms {
    Matrix across;
    Matrix down;
  };

  AxisTerms termsOver(const Grid& grid) const;
  static void paintSums(const AxisTerms& terms, Picture& picture);
  Matrix factorsOf(const Matrix& terms) const;
  template <class Visit>
  void forEachPixel(const Grid& grid, Visit visit) const;
  Value termsStep(std::span<const double> row, std::span<const double> answer) const;

  Numbers start_;
  int answerWidth_;
};

}  // namespace goldpan
