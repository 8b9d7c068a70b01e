#include "core/network/learning/search.h"

#include <numbers>

#include "core/base/ties.h"
#include "core/network/graph.h"
#include "core/network/learning/steps.h"

namespace goldpan {
namespace {

using Kind = ArcMove::Kind;

// Takes it out if it is there, and otherwise puts it first.
Indexes toggled(Indexes nodes, int parent) {
  if (std::erase(nodes, parent) == 0) nodes.insert(nodes.begin(), parent);
  return nodes;
}

// A move changes one family or two, so every other family's scores are kept.
class Climber {
 public:
  Climber(Network start, const Scorer& scorer, int mostParents, Run& run)
      : start_(start),
        graph_(std::move(start)),
        scorer_(scorer),
        mostParents_(mostParents),
        scores_(nodeCount()),
        ifToggled_(nodeCount(), nodeCount()) {
    for (int node = 0; node < nodeCount(); ++node) {
      rescore(node);
      run.progress(kSearchShare / 2 * node / nodeCount());
    }
  }

  int nodeCount() const { return sizeOf(graph_.nodes); }
  const Network& graph() const { return graph_; }
  double score() const { return sum(scores_); }

  ArcMoves bestMoves() const {
    ArcMoves moves(scorer_.slack());
    const auto offerUnlessCyclic = [&](const ArcMove& move) {
      if (moves.wouldKeep(move) && !closesCycle(move)) moves.offer(move);
    };
    for (int from = 0; from < nodeCount(); ++from) {
      for (int to = 0; to < nodeCount(); ++to) {
        const bool isThere = std::ranges::count(graph_.nodes[to].parents, from) > 0;
        offerUnlessCyclic(
            {isThere ? Kind::kRemove : Kind::kAdd, from, to, scores_[to], ifToggled_[to][from]});
        if (!isThere) continue;
        offerUnlessCyclic({Kind::kReverse, from, to, scores_[to] + scores_[from],
                           ifToggled_[to][from] + ifToggled_[from][to]});
      }
    }
    return moves;
  }

  void make(const ArcMove& move) {
    toggle(move.from, move.to);
    if (move.kind == Kind::kReverse) toggle(move.to, move.from);
  }

 private:
  bool closesCycle(const ArcMove& move) const {
    if (move.kind == Kind::kRemove) return false;
    if (move.kind == Kind::kAdd) return ancestryOf(graph_, {move.from})[move.to];
    return ancestryOf(graph_, toggled(graph_.nodes[move.to].parents, move.from))[move.from];
  }

  void toggle(int parent, int node) {
    Indexes& parents = graph_.nodes[node].parents;
    parents = toggled(parents, parent);
    std::ranges::sort(parents);
    rescore(node);
  }

  void rescore(int node) {
    const Indexes& parents = graph_.nodes[node].parents;
    const Indexes family = graph_.familyOf(node);
    scores_[node] = scorer_.of(family);
    std::ranges::fill(ifToggled_[node], -kInfinity);
    for (const int parent : without(parents, start_.nodes[node].parents)) {
      ifToggled_[node][parent] = scorer_.of(toggled(family, parent));
    }
    if (sizeOf(parents) >= mostParents_) return;
    const Indexes others = without(without(firstIndexes(nodeCount()), parents), {node});
    const Numbers scores = scorer_.withEach(family, others);
    for (int i = 0; i < sizeOf(others); ++i) ifToggled_[node][others[i]] = scores[i];
  }

  Network start_;
  // Each node's parents rise.
  Network graph_;
  const Scorer& scorer_;
  int mostParents_;
  Numbers scores_;
  // A node's score if another became its parent, or ceased to be; minus infinity if it may not.
  Matrix ifToggled_;
};

}  // namespace

Value ArcChoice::save() const {
  constexpr std::array kKindNames{"add", "remove", "reverse"};
  Value::List saved;
  for (const ArcMove& move : moves.all()) {
    saved.push_back(Value::record()
                        .with("kind", kKindNames[static_cast<int>(move.kind)])
                        .with("from", move.from)
                        .with("to", move.to)
                        .with("before", move.before)
                        .with("after", move.after)
                        .with("gain", moves.gainOf(move)));
  }
  Value::List families;
  if (!saved.empty()) {
    const ArcMove& best = moves.best();
    families.push_back(scorer.describe(toggled(graph.familyOf(best.to), best.from)));
    if (best.kind == Kind::kReverse)
      families.push_back(scorer.describe(toggled(graph.familyOf(best.from), best.to)));
  }
  return Value::record()
      .with("moves", std::move(saved))
      .with("isMade", isMade)
      .with("families", std::move(families));
}

Network searchByK2(Network graph, const Scorer& scorer, const Indexes& order, int mostParents,
                   Run& run) {
  double score = scorer.of(graph);
  for (int place = 1; place < sizeOf(order); ++place) {
    const int node = order[place];
    Indexes& parents = graph.nodes[node].parents;
    Indexes candidates(order.begin(), order.begin() + place);
    for (const int parent : parents) std::erase(candidates, parent);
    double current = scorer.of(graph.familyOf(node));
    while (sizeOf(parents) < mostParents && !candidates.empty()) {
      const Numbers scores = scorer.withEach(graph.familyOf(node), candidates);
      ArcMoves moves(scorer.slack());
      for (int i = 0; i < sizeOf(candidates); ++i) {
        moves.offer({.from = candidates[i], .to = node, .before = current, .after = scores[i]});
      }
      if (Recorder* recorder = run.recorder())
        recorder->record(kK2Step(node, {moves, moves.improves(), graph, scorer}, score));
      if (!moves.improves()) break;
      parents.push_back(moves.best().from);
      std::erase(candidates, moves.best().from);
      current = moves.best().after;
      score += moves.best().gain();
    }
    run.progress(kSearchShare * place / sizeOf(order));
  }
  return graph;
}

Network climbHill(Network graph, const Scorer& scorer, int mostParents, Run& run) {
  Climber climber(std::move(graph), scorer, mostParents, run);
  for (int made = 1;; ++made) {
    const ArcMoves moves = climber.bestMoves();
    if (Recorder* recorder = run.recorder())
      recorder->record(
          kClimbStep({moves, moves.improves(), climber.graph(), scorer}, climber.score()));
    if (!moves.improves()) return climber.graph();
    climber.make(moves.best());
    // A climb takes about as many moves as there are nodes.
    run.progress(kSearchShare / 2 * (1 + 1.0 * made / (made + climber.nodeCount())));
  }
}

// Prim's method. N I(X; Y | C) is what either adds to the other's log-likelihood as its parent.
Network augmentByTree(Network graph, const Cases& cases, Indexes features, Run& run) {
  const Scorer scorer(cases, Score::kLogLikelihood);
  const double toBits = std::numbers::log2e / scorer.totalWeight();
  const double slack = scorer.slack() * toBits;
  const int classNode = cases.nodeCount() - 1;
  // For each feature outside the tree, its best arc from within.
  std::vector<ArcMove> links(graph.nodes.size());
  for (const int node : features) {
    links[node] = {
        .to = node, .before = scorer.of(Indexes{classNode, node}) * toBits, .after = -kInfinity};
  }

  for (int newest = features.front(); sizeOf(features) > 1;) {
    std::erase(features, newest);
    const Numbers scores = scorer.withEach({classNode, newest}, features);
    ArcMoves moves(slack);
    for (int i = 0; i < sizeOf(features); ++i) {
      ArcMove& link = links[features[i]];
      const double information = scores[i] * toBits - links[newest].before;
      if (information > link.gain() + slack) {
        link.from = newest;
        link.after = link.before + information;
      }
      moves.offer(link);
    }
    // Where every table would be too large, another tree begins.
    newest = moves.all().empty() ? features.front() : moves.best().to;
    if (moves.all().empty()) continue;
    if (Recorder* recorder = run.recorder())
      recorder->record(kTanStep({moves, true, graph, scorer}));
    graph.nodes[newest].parents.push_back(moves.best().from);
    run.progress(kSearchShare * (1 - 1.0 * sizeOf(features) / cases.nodeCount()));
  }
  return graph;
}

}  // namespace goldpan
