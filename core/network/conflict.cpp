#include "core/network/conflict.h"

namespace goldpan {
namespace {

const ErrorEvent<Strings> kImpossibleEvidence{"impossible-evidence", {"nodes"}};

}  // namespace

Error conflictAmong(const Network& network, std::vector<Finding> findings,
                    const std::function<bool(const std::vector<Finding>&)>& isPossible) {
  Strings names;
  for (int i = sizeOf(findings) - 1; i >= 0; --i) {
    std::vector<Finding> others = findings;
    others.erase(others.begin() + i);
    if (isPossible(others)) {
      names.insert(names.begin(), network.nodes[findings[i].node].name);
    } else {
      findings = std::move(others);
    }
  }
  return Error(kImpossibleEvidence(names));
}

}  // namespace goldpan
