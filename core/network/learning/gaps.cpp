#include "core/network/learning/gaps.h"

#include "core/base/sort.h"
#include "core/model/class_scores.h"
#include "core/network/graph.h"
#include "core/network/inference.h"

namespace goldpan {
namespace {

// Up to here, trying every joint state is quicker than building a junction tree.
constexpr double kMostStatesTried = 256;

// Appends a share for each joint state of `nodes`, the last varying fastest, in the table of the
// gap's family at `place`.
void listEntries(const Network& network, const Gap& gap, int place, const Indexes& nodes,
                 std::vector<GapPosterior::Share>& shares) {
  const int family = gap.families[place];
  const int start = sizeOf(shares);
  shares.push_back({family, gap.firstEntries[place], 0});
  for (int i = sizeOf(nodes) - 1; i >= 0; --i) {
    const int stride = strideOf(nodes[i], family, network);
    const int repeated = (sizeOf(shares) - start) * (network.nodes[nodes[i]].stateCount() - 1);
    for (int earlier = start; earlier < start + repeated; ++earlier) {
      shares.push_back({family, shares[earlier].entry + stride, 0});
    }
  }
}

GapPosterior enumerate(const Network& network, const std::vector<Numbers>& logTables,
                       const Gap& gap, int jointCount) {
  GapPosterior posterior;
  auto& shares = posterior.shares;
  shares.reserve(gap.families.size() * jointCount);
  Numbers joint(jointCount);
  for (int place = 0; place < sizeOf(gap.families); ++place) {
    listEntries(network, gap, place, gap.nodes, shares);
    const Numbers& logs = logTables[gap.families[place]];
    for (int i = 0; i < jointCount; ++i) joint[i] += logs[shares[place * jointCount + i].entry];
  }
  const double highest = std::ranges::max(joint);
  if (highest == -kInfinity) return {.logProbability = -kInfinity};
  softmax(joint);
  posterior.logProbability = highest - std::log(std::ranges::max(joint));
  for (int start = 0; start < sizeOf(shares); start += jointCount) {
    for (int i = 0; i < jointCount; ++i) shares[start + i].chance = joint[i];
  }
  return posterior;
}

// Makes a network of the gap's families alone. A known node has two states there: as it was seen,
// and otherwise.
GapPosterior propagate(const Network& network, const Gap& gap) {
  const auto isUnknown = [&](int node) { return std::ranges::binary_search(gap.nodes, node); };
  GapPosterior posterior;
  Network piece;
  std::vector<Finding> findings;
  // Of each share, among the piece's table entries.
  Indexes places;
  int entryCount = 0;
  for (int place = 0; place < sizeOf(gap.families); ++place) {
    const int family = gap.families[place];
    const NetworkNode& whole = network.nodes[family];
    const bool isKnown = !isUnknown(family);
    NetworkNode node{.states = isKnown ? Strings(2) : whole.states};
    Indexes members;
    std::ranges::copy_if(whole.parents, std::back_inserter(members), isUnknown);
    for (const int parent : members) {
      node.parents.push_back(
          static_cast<int>(std::ranges::lower_bound(gap.families, parent) - gap.families.begin()));
    }
    if (isKnown) findings.push_back({place, {1, 0}});
    if (!isKnown) members.push_back(family);
    listEntries(network, gap, place, members, posterior.shares);
    for (const auto& share : std::span(posterior.shares).subspan(places.size())) {
      places.push_back(entryCount + sizeOf(node.table));
      node.table.push_back(whole.table[share.entry]);
      if (isKnown) node.table.push_back(1 - whole.table[share.entry]);
    }
    entryCount += sizeOf(node.table);
    piece.nodes.push_back(std::move(node));
  }

  const std::optional<Posterior> found =
      inferFamiliesIfPossible(JunctionTree(std::move(piece)), findings);
  if (!found) return {.logProbability = -kInfinity};
  for (int i = 0; i < sizeOf(places); ++i) posterior.shares[i].chance = found->marginals[places[i]];
  posterior.logProbability = found->logEvidenceProbability;
  return posterior;
}

}  // namespace

GapFinder::GapFinder(const Network& network)
    : network_(network), familiesWith_(network.nodes.size()) {
  for (int node = 0; node < sizeOf(network.nodes); ++node) {
    familiesWith_[node].push_back(node);
    for (const int parent : network.nodes[node].parents) familiesWith_[parent].push_back(node);
  }
}

Gap GapFinder::bearingOn(int node, const Indexes& row) const {
  if (std::ranges::count(row, kUnobserved) == 1) return around(node, row);
  const auto matters = [&](int other) { return other == node || row[other] != kUnobserved; };
  return grow(node, row, ancestryOf(network_, indexesWhere(sizeOf(row), matters)));
}

Gap GapFinder::grow(int node, const Indexes& row, const std::vector<bool>& isKept) const {
  Gap gap{.nodes = {node}};
  gap.families.reserve(familiesWith_[node].size());
  const auto meet = [&](int member) {
    if (row[member] == kUnobserved && std::ranges::count(gap.nodes, member) == 0)
      gap.nodes.push_back(member);
  };
  for (int next = 0; next < sizeOf(gap.nodes); ++next) {
    for (const int family : familiesWith_[gap.nodes[next]]) {
      if (!isKept.empty() && !isKept[family]) continue;
      gap.families.push_back(family);
      meet(family);
      std::ranges::for_each(network_.nodes[family].parents, meet);
    }
  }
  if (sizeOf(gap.nodes) > 1) {
    std::ranges::sort(gap.nodes);
    sortAndThin(gap.families);
  }

  gap.firstEntries.reserve(gap.families.size());
  for (const int family : gap.families) {
    int entry = 0;
    const auto enter = [&](int member) {
      entry = entry * network_.nodes[member].stateCount() + std::max(0, row[member]);
    };
    std::ranges::for_each(network_.nodes[family].parents, enter);
    enter(family);
    gap.firstEntries.push_back(entry);
  }
  return gap;
}

std::vector<Gap> GapFinder::allIn(const Indexes& row) const {
  std::vector<Gap> gaps;
  Indexes unknown = indexesWhere(sizeOf(row), [&](int node) { return row[node] == kUnobserved; });
  while (!unknown.empty()) {
    gaps.push_back(around(unknown.front(), row));
    unknown = without(unknown, gaps.back().nodes);
  }
  return gaps;
}

void GapPosterior::addChances(int node, std::span<double> chances) const {
  for (const Share& share : shares) {
    if (share.node == node) chances[share.entry % sizeOf(chances)] += share.chance;
  }
}

int strideOf(int member, int family, const Network& network) {
  if (member == family) return 1;
  const Indexes& parents = network.nodes[family].parents;
  int stride = network.nodes[family].stateCount();
  for (int i = sizeOf(parents) - 1; i >= 0; --i) {
    if (parents[i] == member) return stride;
    stride *= network.nodes[parents[i]].stateCount();
  }
  return 0;
}

std::vector<Numbers> logTablesOf(const Network& network) {
  std::vector<Numbers> tables;
  for (const NetworkNode& node : network.nodes) {
    for (double& entry : tables.emplace_back(node.table)) entry = std::log(entry);
  }
  return tables;
}

GapPosterior inferGap(const Network& network, const std::vector<Numbers>& logTables,
                      const Gap& gap) {
  const double jointCount = network.sizeOver(gap.nodes);
  return jointCount <= kMostStatesTried || sizeOf(gap.nodes) == 1
             ? enumerate(network, logTables, gap, static_cast<int>(jointCount))
             : propagate(network, gap);
}

}  // namespace goldpan
