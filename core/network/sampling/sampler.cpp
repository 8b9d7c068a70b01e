#include "core/network/sampling/sampler.h"

#include <algorithm>
#include <cmath>

#include "core/base/limits.h"

namespace goldpan {
namespace {

// A product over hundreds of children is scaled back up before it can underflow.
constexpr double kSmallestSafeChance = 1e-100;

}  // namespace

Sampler::Sampler(const Network& network, const std::vector<Finding>& findings, Random& random)
    : states(network.nodes.size()),
      network_(network),
      random_(random),
      order_(ancestralOrder(network)),
      children_(childrenIn(network)),
      observed_(observedStates(network, findings)),
      likelihoods_(network.nodes.size()) {
  for (const auto& [node, likelihoods] : findings) {
    found_.push_back(node);
    likelihoods_[node] = likelihoods;
  }
}

std::span<const double> Sampler::rowOf(int node) const {
  const NetworkNode& own = network_.nodes[node];
  const int start = network_.entryOf(own.parents, states) * own.stateCount();
  return std::span(own.table).subspan(start, own.stateCount());
}

void Sampler::draw(int node, std::span<const double> chances, double total) {
  const double number = random_.uniform();
  // Counting the running totals that were passed takes no branch.
  const double mark = number * total;
  double reached = 0;
  int state = 0;
  for (int i = 0; i + 1 < sizeOf(chances); ++i) {
    reached += chances[i];
    state += static_cast<int>(reached <= mark);
  }
  // Rounding may leave a sliver for a last state that has no chance.
  while (state > 0 && chances[state] == 0) --state;
  states[node] = state;
  if (shown != nullptr) show(node, chances, total, number);
}

void Sampler::show(int node, std::span<const double> chances, double total, double number) const {
  if (sizeOf(shown->all) == Draws::kMostShown) return;
  Numbers shares;
  for (const double chance : chances) shares.push_back(chance / total);
  shown->all.push_back(Value::record()
                           .with("node", node)
                           .with("chances", std::move(shares))
                           .with("number", number)
                           .with("state", states[node]));
}

bool Sampler::drawFreely() {
  return std::ranges::all_of(order_, [this](int node) {
    draw(node, rowOf(node), 1);
    const Numbers& likelihoods = likelihoods_[node];
    if (likelihoods.empty()) return true;
    if (observed_[node] != kUnobserved) return states[node] == observed_[node];
    return random_.uniform() * std::ranges::max(likelihoods) < likelihoods[states[node]];
  });
}

LogNumber Sampler::drawWithFindings() {
  for (const int node : order_) {
    if (likelihoods_[node].empty()) {
      draw(node, rowOf(node), 1);
    } else if (observed_[node] != kUnobserved) {
      states[node] = observed_[node];
      if (shown != nullptr) show(node, rowOf(node), 1, NAN);
    } else {
      weighByFinding(node);
      draw(node, chances_, sum(chances_));
    }
  }
  return weight();
}

LogNumber Sampler::weight() const {
  LogNumber product(1);
  for (const int node : found_) {
    const auto row = rowOf(node);
    product *=
        LogNumber(std::inner_product(row.begin(), row.end(), likelihoods_[node].begin(), 0.0));
  }
  return product;
}

void Sampler::weighByFinding(int node) {
  const auto row = rowOf(node);
  chances_.assign(row.begin(), row.end());
  for (int state = 0; state < sizeOf(likelihoods_[node]); ++state) {
    chances_[state] *= likelihoods_[node][state];
  }
}

void Sampler::weighByBlanket(int node) {
  weighByFinding(node);
  for (const int child : children_[node]) {
    for (states[node] = 0; states[node] < sizeOf(chances_); ++states[node]) {
      chances_[states[node]] *= rowOf(child)[states[child]];
    }
    if (sum(chances_) < kSmallestSafeChance) normalize(chances_);
  }
}

void Sampler::redrawEach() {
  for (const int node : order_) {
    if (observed_[node] != kUnobserved) continue;
    weighByBlanket(node);
    draw(node, chances_, sum(chances_));
  }
}

std::vector<Indexes> sampleRows(const Network& network, int rowCount, Run& run) {
  kRowLimit.check(rowCount);
  kCellLimit.check(static_cast<double>(rowCount) * sizeOf(network.nodes));
  std::vector<Indexes> columns(network.nodes.size(), Indexes(rowCount));
  Sampler sampler(network, {}, run.random());
  for (int row = 0; row < rowCount; ++row) {
    sampler.drawFreely();
    for (int node = 0; node < sizeOf(columns); ++node) columns[node][row] = sampler.states[node];
    run.progress(static_cast<double>(row) / rowCount);
  }
  return columns;
}

}  // namespace goldpan
