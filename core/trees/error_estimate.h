#pragma once

namespace goldpan {

// C4.5's pessimism: the errors to expect of new rows, taken as the upper end of a one-sided
// confidence interval around the training errors.
class ErrorEstimate {
 public:
  // From one error up it is Wilson's interval, which Weka corrects for continuity. With none it is
  // the binomial's own, as Wilson's would let a leaf of one row look safe.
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
