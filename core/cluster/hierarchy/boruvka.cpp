#include "core/base/disjoint_sets.h"
#include "core/cluster/hierarchy/spanning_edges.h"
#include "core/neighbors/kd_tree.h"

namespace goldpan {
namespace {

// Borůvka's algorithm: in each round every component takes its shortest edge to another, which at
// least halves their number. The k-d tree skips boxes that lie wholly in the asking component.
class Boruvka {
 public:
  explicit Boruvka(const Matrix& points)
      : points_(points),
        tree_(points),
        sets_(points.rowCount()),
        componentOfRow_(points.rowCount()),
        componentOfNode_(tree_.nodes().size()),
        knownOfRow_(points.rowCount()) {}

  std::vector<Edge> connect(Run& run) {
    const int rowCount = points_.rowCount();
    std::vector<Edge> edges;
    // Each round is taken for half of the work that remains.
    for (double remaining = 1; sizeOf(edges) < rowCount - 1; remaining /= 2) {
      labelComponents();
      std::vector<Edge> shortest(rowCount);
      for (int row = 0; row < rowCount; ++row) recall(row, shortest[componentOfRow_[row]]);
      for (int slot = 0; slot < rowCount; ++slot) {
        const int row = tree_.rows()[slot];
        searchFrom(row, shortest[componentOfRow_[row]]);
        run.progress(1 - remaining + remaining / 2 * slot / rowCount);
      }
      for (const Edge& edge : shortest) {
        if (edge.exists() && sets_.join(edge.lower(), edge.higher)) edges.push_back(edge);
      }
    }
    return edges;
  }

 private:
  static constexpr int kMixed = -1;

  // No edge out of a row's component from that row is shorter. Components only grow, so this holds
  // in later rounds, and an exact edge stays the shortest for as long as it leads out.
  struct Known {
    Edge bound{.rank = 0};
    bool isExact = false;
  };

  struct OutwardSearch {
    const Boruvka& forest;
    int row;
    Edge best;

    bool isOwn(int component) const { return component == forest.componentOfRow_[row]; }
    bool opens(int node, double gap, int firstRow) const {
      return !isOwn(forest.componentOfNode_[node]) && Edge::between(row, firstRow, gap) < best;
    }
    double reach() const { return distanceOfRank(best.rank) * (1 + kTieTolerance); }
    void offer(int other, double distance) {
      if (isOwn(forest.componentOfRow_[other])) return;
      best = std::min(best, Edge::between(row, other, distance));
    }
  };

  void labelComponents() {
    for (int row = 0; row < points_.rowCount(); ++row) componentOfRow_[row] = sets_.find(row);
    const auto common = [](int a, int b) { return a == b ? a : kMixed; };
    for (int index = sizeOf(tree_.nodes()) - 1; index >= 0; --index) {
      const KdTree::Node& node = tree_.nodes()[index];
      int& component = componentOfNode_[index];
      if (!node.isLeaf()) {
        component = common(componentOfNode_[node.left], componentOfNode_[node.left + 1]);
        continue;
      }
      component = componentOfRow_[node.firstRow];
      for (int slot = node.begin; slot < node.end; ++slot) {
        component = common(component, componentOfRow_[tree_.rows()[slot]]);
      }
    }
  }

  void recall(int row, Edge& shortest) {
    Known& known = knownOfRow_[row];
    known.isExact = known.isExact &&
                    componentOfRow_[known.bound.lower()] != componentOfRow_[known.bound.higher];
    if (known.isExact) shortest = std::min(shortest, known.bound);
  }

  void searchFrom(int row, Edge& shortest) {
    if (knownOfRow_[row].bound >= shortest) return;
    OutwardSearch search{.forest = *this, .row = row, .best = shortest};
    tree_.search(points_[row], search);
    knownOfRow_[row] = {.bound = search.best, .isExact = search.best < shortest};
    shortest = search.best;
  }

  const Matrix& points_;
  KdTree tree_;
  DisjointSets sets_;
  Indexes componentOfRow_;
  Indexes componentOfNode_;
  std::vector<Known> knownOfRow_;
};

}  // namespace

std::vector<Edge> connectByBoruvka(const Matrix& points, Run& run) {
  return Boruvka(points).connect(run);
}

}  // namespace goldpan
