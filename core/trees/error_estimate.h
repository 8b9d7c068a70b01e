#pragma once

namespace goldpan {

// C4.5's pessimism: the errors to expect of new rows, taken as the upper end of a one-sided
// confidence interval around the training errors.
class ErrorEstimate {
 public:
  // Textbooks give Wilson's interval. Quinlan's program and Weka correct it for continuity, and
  // use the binomial's own where there is no error.
  ErrorEstimate(double confidence, bool followsWeka);

  double operator()(double errors, double weight) const;
  double z() const { return z_; }

 private:
  double wilsonBound(double errors, double weight) const;

  double confidence_;
  bool followsWeka_;
  double z_ = 0;
};

}  // namespace goldpan
