#pragma once

#include "core/network/network.h"

namespace goldpan {

// The trails from one node that the findings leave open (Geiger, Verma and Pearl 1990). An observed
// node blocks a chain or a fork. A collider blocks, unless it or a descendant has a finding. A
// finding of likelihoods opens colliders, but blocks nothing.
class OpenTrails {
 public:
  OpenTrails(const Network& network, const std::vector<Finding>& findings, int source);

  // The unobserved nodes that no open trail reaches, which are d-separated from the source.
  Indexes separated() const;
  // The nodes of a shortest open trail, from the source. Empty if there is none.
  Indexes trailTo(int node) const;

 private:
  struct Visit {
    int node;
    bool cameFromParent;
    int previous;
  };

  Indexes states_;
  std::vector<Visit> visits_;
  Indexes firstVisits_;
};

}  // namespace goldpan
