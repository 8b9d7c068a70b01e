#include "core/network/separation.h"

#include <algorithm>
#include <array>

#include "core/network/graph.h"

namespace goldpan {
namespace {

constexpr int kNone = -1;

}  // namespace

OpenTrails::OpenTrails(const Network& network, const std::vector<Finding>& findings, int source)
    : states_(observedStates(network, findings)), firstVisits_(states_.size(), kNone) {
  // The question is what observing the source would tell, so its own finding is set aside.
  states_[source] = kUnobserved;
  Indexes found;
  for (const Finding& finding : findings) {
    if (finding.node != source) found.push_back(finding.node);
  }
  const std::vector<bool> opensAsCollider = ancestryOf(network, found);
  const Graph children = childrenIn(network);

  std::vector<std::array<bool, 2>> isVisited(states_.size());
  const auto visit = [&](int node, bool cameFromParent, int previous) {
    if (std::exchange(isVisited[node][static_cast<int>(cameFromParent)], true)) return;
    if (firstVisits_[node] == kNone) firstVisits_[node] = sizeOf(visits_);
    visits_.push_back({node, cameFromParent, previous});
  };
  visit(source, false, kNone);
  for (int i = 0; i < sizeOf(visits_); ++i) {
    const Visit here = visits_[i];
    const bool isOpen = states_[here.node] == kUnobserved;
    if (here.cameFromParent ? opensAsCollider[here.node] : isOpen) {
      for (const int parent : network.nodes[here.node].parents) visit(parent, false, i);
    }
    if (!isOpen) continue;
    for (const int child : children[here.node]) visit(child, true, i);
  }
}

Indexes OpenTrails::separated() const {
  return indexesWhere(sizeOf(states_), [this](int node) {
    return states_[node] == kUnobserved && firstVisits_[node] == kNone;
  });
}

Indexes OpenTrails::trailTo(int node) const {
  Indexes trail;
  for (int i = firstVisits_[node]; i != kNone; i = visits_[i].previous) {
    trail.push_back(visits_[i].node);
  }
  std::ranges::reverse(trail);
  return trail;
}

}  // namespace goldpan
