#pragma once

#include "core/svm/machine.h"
#include "core/svm/smo.h"

namespace goldpan {

// How one machine becomes a dual problem, and how that problem's solution becomes the machine.
class Formulation {
 public:
  struct Terms {
    // For each row of the table: C times its weight.
    Numbers caps;
    // Which one, in regression.
    int target = 0;
    double epsilon = 0;
    // If above 0, it sets the margin or the tube in place of C or epsilon.
    double nu = 0;
  };

  Formulation(const Dataset& data, Machine plan, const Terms& terms);

  DualProblem& problem() { return problem_; }
  const Numbers& targets() const { return targets_; }
  // Lower than what was asked for, if the rarer class is too small for that.
  double nu() const { return nu_; }

  // With the problem's present betas. It has decisions only `withSlopes`.
  Machine machineAt(const Numbers& levels, bool withSlopes) const;

 private:
  void poseClasses(const Terms& terms);
  void poseTarget(const Terms& terms);
  void startWithSums(double total);

  const Dataset& data_;
  Machine plan_;
  double nu_;
  DualProblem problem_;
  Numbers targets_;
};

}  // namespace goldpan
