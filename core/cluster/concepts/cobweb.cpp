// COBWEB (Fisher 1987), with CLASSIT's treatment of numbers (Gennari, Langley and Fisher 1989).

#include <algorithm>
#include <array>
#include <utility>

#include "core/base/ties.h"
#include "core/cluster/clustering.h"
#include "core/cluster/concepts/concept.h"
#include "core/model/algorithm.h"

namespace goldpan {
namespace {

const Parameter kDepth{.name = "depth", .byDefault = 1, .legal = {.least = 1}, .slider = {1, 5}};
const Parameter kAcuity = autoRealParameter("acuity", 1e-100);
const Parameter kCutoff{.name = "cutoff",
                        .kind = ParameterKind::kReal,
                        .byDefault = 0,
                        .slider = {0, 0.5},
                        .isAdvanced = true};

// A row's move at one node. `utilities` are those of as many of the four operators as apply, and
// `hosts` the best two children. `gains` are P(C) (score(C) - score(node)) for each child
// afterwards, and `parents` and `homes` are the whole tree then, as in the result.
const StepEvent<int, int, std::string, Numbers, Indexes, Numbers, Indexes, Indexes> kPlaceStep{
    "cobweb.place", {"row", "node", "action", "utilities", "hosts", "gains", "parents", "homes"}};

constexpr int kRowsShown = 60;
constexpr int kNoParent = -1;

// In the order in which they win ties.
enum Operator : std::uint8_t { kInsert, kNew, kMerge, kSplit };
constexpr std::array kOperatorNames{"insert", "new", "merge", "split"};

struct Node {
  Concept rows;
  // Its predictability times its weight.
  double score = 0;
  int parent = kNoParent;
  Indexes children;
};

// Node 0 is the root. A node that was split away stays in the list, with no parent.
class ConceptTree {
 public:
  ConceptTree(const Dataset& data, const Params& params, Run& run)
      : measure_(data, params.ifSet(kAcuity)),
        cutoff_(params.real(kCutoff)),
        run_(run),
        nodes_(1) {}

  void add(int row) {
    row_ = measure_.ofRow(row);
    homes_.push_back(0);
    int node = 0;
    while (node >= 0) node = nodes_[node].children.empty() ? settleInLeaf(node) : descendFrom(node);
  }

  const Indexes& homes() const { return homes_; }

  Indexes parents() const {
    Indexes parents;
    for (const Node& node : nodes_) parents.push_back(node.parent);
    return parents;
  }

  // For each row, its node so far down, or its leaf if that is higher.
  Indexes nodesAt(int depth) const {
    Indexes owners(nodes_.size());
    std::vector<std::pair<int, int>> pending{{0, 0}};
    while (!pending.empty()) {
      const auto [node, level] = pending.back();
      pending.pop_back();
      for (const int child : nodes_[node].children) {
        owners[child] = level < depth ? child : owners[node];
        pending.emplace_back(child, level + 1);
      }
    }
    return pick(owners, homes_);
  }

  double utilityOfRoot() const {
    return nodes_[0].children.empty()
               ? 0
               : utility(nodes_[0], scoresUnder(0), sizeOf(nodes_[0].children));
  }

 private:
  static double utility(const Node& node, double scores, int count) {
    return (scores - node.score) / node.rows.weight / count;
  }
  static double slackAt(const Node& node) { return kTieTolerance * node.score / node.rows.weight; }

  double scoresUnder(int node) const {
    double total = 0;
    for (const int child : nodes_[node].children) total += nodes_[child].score;
    return total;
  }

  void absorb(int node, const Concept& rows) {
    nodes_[node].rows.add(rows);
    nodes_[node].score = measure_.of(nodes_[node].rows);
  }

  int newChild(int parent, const Concept& rows) {
    nodes_.push_back({rows, measure_.of(rows), parent});
    nodes_[parent].children.push_back(sizeOf(nodes_) - 1);
    return sizeOf(nodes_) - 1;
  }

  void move(int child, int parent) {
    std::erase(nodes_[nodes_[child].parent].children, child);
    nodes_[child].parent = parent;
    if (parent != kNoParent) nodes_[parent].children.push_back(child);
  }

  // A leaf keeps the row, unless telling the two apart is worth more than the cutoff. Then the
  // leaf moves down, beside the row, so that its own rows keep their home.
  int settleInLeaf(int leaf) {
    Node whole = nodes_[leaf];
    whole.rows.add(row_);
    whole.score = measure_.of(whole.rows);
    const double apart = nodes_[leaf].rows.weight > 0
                             ? utility(whole, nodes_[leaf].score + measure_.of(row_), 2)
                             : 0;
    if (apart <= cutoff_ + slackAt(whole)) {
      nodes_[leaf] = whole;
      homes_.back() = leaf;
      record(leaf, "stay", {apart}, {});
      return -1;
    }
    int fork = 0;
    if (leaf == 0) {
      std::ranges::fill(homes_, newChild(0, Concept(nodes_[0].rows)));
      absorb(0, row_);
    } else {
      fork = newChild(whole.parent, whole.rows);
      std::ranges::iter_swap(std::ranges::find(nodes_[whole.parent].children, leaf),
                             nodes_[whole.parent].children.end() - 1);
      move(leaf, fork);
    }
    homes_.back() = newChild(fork, row_);
    record(fork, "fork", {apart}, {});
    return -1;
  }

  // The best two children to take the row, and what the first would add to the scores.
  std::pair<Indexes, double> hostsUnder(int node, const Indexes& children) const {
    const double slack = kTieTolerance * nodes_[node].score;
    Indexes hosts{-1, -1};
    std::array rises{-kInfinity, -kInfinity};
    for (const int child : children) {
      const double rise = measure_.of(nodes_[child].rows, &row_) - nodes_[child].score;
      if (rise <= rises[1] + slack) continue;
      hosts[1] = child;
      rises[1] = rise;
      if (rise <= rises[0] + slack) continue;
      std::swap(hosts[0], hosts[1]);
      std::swap(rises[0], rises[1]);
    }
    return {hosts, rises[0]};
  }

  // Merging the only two children would leave one, and a leaf cannot be split.
  Numbers utilitiesAt(int id, const Indexes& hosts, double rise) const {
    const Node& node = nodes_[id];
    const Node& best = nodes_[hosts[0]];
    const double scores = scoresUnder(id);
    const int count = sizeOf(node.children);
    Concept merged = best.rows;
    merged.add(nodes_[hosts[1]].rows);
    Numbers utilities{
        utility(node, scores + rise, count), utility(node, scores + measure_.of(row_), count + 1),
        count > 2
            ? utility(node,
                      scores - best.score - nodes_[hosts[1]].score + measure_.of(merged, &row_),
                      count - 1)
            : 0};
    if (best.children.empty()) return utilities;
    Indexes promoted = best.children;
    std::ranges::copy_if(node.children, std::back_inserter(promoted),
                         [&](int child) { return child != hosts[0]; });
    utilities.push_back(
        utility(node, scores - best.score + scoresUnder(hosts[0]) + hostsUnder(id, promoted).second,
                sizeOf(promoted)));
    return utilities;
  }

  // Returns the node to go on with, or -1.
  int descendFrom(int node) {
    absorb(node, row_);
    for (;;) {
      const auto [hosts, rise] = hostsUnder(node, nodes_[node].children);
      const Numbers utilities = utilitiesAt(node, hosts, rise);
      int chosen = kInsert;
      for (int each = kNew; each < sizeOf(utilities); ++each) {
        const bool applies = each != kMerge || sizeOf(nodes_[node].children) > 2;
        if (applies && utilities[each] > utilities[chosen] + slackAt(nodes_[node])) chosen = each;
      }
      const int next = apply(static_cast<Operator>(chosen), node, hosts);
      record(node, kOperatorNames[chosen], utilities, hosts);
      if (chosen != kSplit) return next;
    }
  }

  int apply(Operator chosen, int node, const Indexes& hosts) {
    if (chosen == kInsert) return homes_.back() = hosts[0];
    if (chosen == kNew) {
      homes_.back() = newChild(node, row_);
    } else if (chosen == kMerge) {
      const int merged = newChild(node, Concept(nodes_[hosts[0]].rows));
      absorb(merged, nodes_[hosts[1]].rows);
      for (const int host : hosts) move(host, merged);
      return homes_.back() = merged;
    } else {
      for (const int child : Indexes(nodes_[hosts[0]].children)) move(child, node);
      move(hosts[0], kNoParent);
      nodes_[hosts[0]].rows = {};
    }
    return -1;
  }

  void record(int id, const std::string& action, const Numbers& utilities, const Indexes& hosts) {
    Recorder* recorder = sizeOf(homes_) <= kRowsShown ? run_.recorder() : nullptr;
    if (recorder == nullptr) return;
    const Node& node = nodes_[id];
    Numbers gains;
    for (const int child : action == "split" ? Indexes() : node.children) {
      const Concept* more =
          child == homes_.back() && action != "new" && action != "fork" ? &row_ : nullptr;
      const double share =
          (nodes_[child].rows.weight + (more != nullptr ? row_.weight : 0)) / node.rows.weight;
      gains.push_back((measure_.of(nodes_[child].rows, more) - share * node.score) /
                      node.rows.weight);
    }
    recorder->record(
        kPlaceStep(sizeOf(homes_) - 1, id, action, utilities, hosts, gains, parents(), homes_));
  }

  Predictability measure_;
  double cutoff_;
  Run& run_;
  std::vector<Node> nodes_;
  // Each row's leaf; for the row on its way, where it has got to.
  Indexes homes_;
  Concept row_;
};

Value cluster(const Dataset& data, const Params& params, Run& run) {
  ConceptTree tree(data, params, run);
  for (int row = 0; row < data.rowCount(); ++row) {
    tree.add(row);
    run.progress(static_cast<double>(row) / data.rowCount());
  }
  const Indexes parents = tree.parents();
  Indexes labels = tree.nodesAt(params.integer(kDepth));
  const int count = 1 + std::ranges::max(renumber(labels, sizeOf(parents)));
  return clusteringOf(std::move(labels), count, 0, run)
      .with("parents", parents)
      .with("homes", tree.homes())
      .with("categoryUtility", tree.utilityOfRoot());
}

}  // namespace

extern Algorithm cobweb() {
  return {.id = "cobweb",
          .intake = {.takesNominal = true, .caresAboutScale = false},
          .parameters = {&kDepth, &kAcuity, &kCutoff},
          .steps = {&kPlaceStep},
          .cluster = cluster};
}

}  // namespace goldpan
