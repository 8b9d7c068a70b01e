#pragma once

#include "core/network/graph.h"
#include "core/network/log_number.h"

namespace goldpan {

// The draws that made one sample, for a step.
struct Draws {
  static constexpr std::string_view kTypeName = "Draw[]";
  static constexpr int kMostShown = 100;

  Value::List all;

  Value save() const { return all; }
};

// Gives a network's nodes states by chance, one node at a time.
class Sampler {
 public:
  Sampler(const Network& network, const std::vector<Finding>& findings, Random& random);

  // The latest sample.
  Indexes states;
  // While this is set, each draw is added to it.
  Draws* shown = nullptr;

  // Each node from its table. False as soon as one goes against its finding.
  bool drawFreely();
  // Each node as far as its finding allows. Returns the sample's weight: the findings' likelihood.
  LogNumber drawWithFindings();
  // The weight that the latest sample would have had, if drawn so.
  LogNumber weight() const;
  // Each unobserved node again, given all the others.
  void redrawEach();

 private:
  std::span<const double> rowOf(int node) const;
  // In proportion to `chances`, whose sum is `total`.
  void draw(int node, std::span<const double> chances, double total);
  void show(int node, std::span<const double> chances, double total, double number) const;
  // These two set `chances_`.
  void weighByFinding(int node);
  void weighByBlanket(int node);

  const Network& network_;
  Random& random_;
  Indexes order_;
  Graph children_;
  Indexes observed_;
  Indexes found_;
  // Empty for a node with no finding.
  std::vector<Numbers> likelihoods_;
  Numbers chances_;
};

// A column of states for each node.
std::vector<Indexes> sampleRows(const Network& network, int rowCount, Run& run);

}  // namespace goldpan
