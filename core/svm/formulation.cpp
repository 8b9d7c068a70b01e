#include "core/svm/formulation.h"

namespace goldpan {

Formulation::Formulation(const Dataset& data, Machine plan, const Terms& terms)
    : data_(data), plan_(std::move(plan)), nu_(terms.nu) {
  plan_.caps = pick(terms.caps, plan_.places);
  plan_.epsilon = terms.epsilon;
  if (data.isRegression()) {
    poseTarget(terms);
  } else {
    poseClasses(terms);
  }
  targets_ = problem_.slopes;
  if (nu_ == 0) {
    problem_.groupEnd = problem_.size();
    return;
  }
  const double all = sum(plan_.caps);
  if (!data.isRegression())
    nu_ = std::min(nu_, 2 * std::min(sum(problem_.highs), -sum(problem_.lows)) / all);
  startWithSums(nu_ * all / 2);
}

// The positive rows come first.
void Formulation::poseClasses(const Terms& terms) {
  const double margin = nu_ > 0 ? 0 : 1;
  for (const int row : plan_.places) {
    if (data_.labels[row] == plan_.positive) problem_.add(row, 0, terms.caps[row], margin);
  }
  problem_.groupEnd = problem_.size();
  for (const int row : plan_.places) {
    if (data_.labels[row] != plan_.positive) problem_.add(row, -terms.caps[row], 0, -margin);
  }
}

// A row has one variable for lying above the tube, and one for lying below.
void Formulation::poseTarget(const Terms& terms) {
  const double epsilon = nu_ > 0 ? 0 : terms.epsilon;
  const auto heightOf = [&](int row) {
    return data_.targets[row][terms.target] - data_.targets[0][terms.target];
  };
  plan_.bias = data_.targets[0][terms.target];
  for (const int row : plan_.places) problem_.add(row, 0, terms.caps[row], heightOf(row) - epsilon);
  problem_.groupEnd = problem_.size();
  for (const int row : plan_.places)
    problem_.add(row, -terms.caps[row], 0, heightOf(row) + epsilon);
}

void Formulation::startWithSums(double total) {
  double above = total;
  double below = -total;
  for (int i = 0; i < problem_.size(); ++i) {
    double& left = i < problem_.groupEnd ? above : below;
    left -= problem_.betas[i] = std::clamp(left, problem_.lows[i], problem_.highs[i]);
    if (std::abs(left) < 1e-12 * total) left = 0;
  }
}

// A free variable's slope is the bias. With two groups it is that less or plus the margin, which a
// classifier then scales to 1, or the tube's half width.
Machine Formulation::machineAt(const Numbers& levels, bool withSlopes) const {
  Machine machine = plan_;
  const double middle = (levels.front() + levels.back()) / 2;
  const double half = (levels.back() - levels.front()) / 2;
  if (nu_ > 0 && data_.isRegression()) machine.epsilon = std::max(0.0, -half);
  const double scale = nu_ > 0 && !data_.isRegression() && half > 1e-9 ? 1 / half : 1;
  machine.bias += scale * middle;
  machine.betas.resize(machine.places.size());
  machine.decisions.resize(withSlopes ? machine.places.size() : 0);
  for (int i = 0; i < problem_.size(); ++i) {
    const auto place =
        std::ranges::lower_bound(machine.places, problem_.points[i]) - machine.places.begin();
    machine.betas[place] += scale * problem_.betas[i];
    if (withSlopes)
      machine.decisions[place] = scale * (targets_[i] - problem_.slopes[i]) + machine.bias;
  }
  for (double& cap : machine.caps) cap *= scale;
  return machine;
}

}  // namespace goldpan
