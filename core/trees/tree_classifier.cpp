#include "core/trees/tree_classifier.h"

#include <algorithm>

#include "core/trees/tree.h"

namespace goldpan {

const StepEvent<Indexes> kTreePathStep{"tree.path", {"nodes"}};

namespace {

class TreeClassifier : public Classifier {
 public:
  explicit TreeClassifier(const Value& structure) : tree_(structure) {}

  Matrix probabilities(const Matrix& rows, Run& run) const override {
    Matrix shares(rows.rowCount(), tree_.classCount);
    Indexes path;
    for (int row = 0; row < rows.rowCount(); ++row) {
      path.assign(1, 0);
      while (!tree_.isLeaf(path.back())) path.push_back(next(path.back(), rows[row]));
      const std::span<const double> counts = tree_.countsOf(path.back());
      std::ranges::transform(counts, shares[row].begin(),
                             [total = sum(counts)](double count) { return count / total; });
      if (Recorder* recorder = run.recorder()) recorder->record(kTreePathStep(path));
    }
    return shares;
  }

  // A leaf's pixels are a rectangle, so whole rectangles go down the tree in place of pixels.
  void paint(const Grid& grid, Picture& picture) const override {
    std::vector<std::pair<int, Tile>> pending{{0, grid.whole()}};
    while (!pending.empty()) {
      const auto [node, tile] = pending.back();
      pending.pop_back();
      if (tile.isEmpty()) continue;
      if (tree_.isLeaf(node)) {
        picture.fill(tile, tree_.countsOf(node));
      } else if (tree_.features[node] == grid.x.column) {
        const Cut cut = cutAt(node, grid.x, tile.left, tile.right);
        pending.emplace_back(cut.before, Tile{tile.left, tile.top, cut.pixel, tile.bottom});
        pending.emplace_back(cut.after, Tile{cut.pixel, tile.top, tile.right, tile.bottom});
      } else if (tree_.features[node] == grid.y.column) {
        const Cut cut = cutAt(node, grid.y, tile.top, tile.bottom);
        pending.emplace_back(cut.before, Tile{tile.left, tile.top, tile.right, cut.pixel});
        pending.emplace_back(cut.after, Tile{tile.left, cut.pixel, tile.right, tile.bottom});
      } else {
        pending.emplace_back(next(node, grid.base), tile);
      }
    }
  }

 private:
  // The pixel at which a node's answer changes, and the children on either side of it.
  struct Cut {
    int pixel;
    int before;
    int after;
  };

  int next(int node, std::span<const double> row) const {
    return tree_.childFor(node, row[tree_.features[node]]);
  }

  Cut cutAt(int node, const GridAxis& axis, int begin, int end) const {
    const auto values = std::span(axis.values).subspan(begin, end - begin);
    const int before = tree_.childFor(node, values.front());
    const auto change = std::ranges::partition_point(
        values, [&](double value) { return tree_.childFor(node, value) == before; });
    return {.pixel = begin + static_cast<int>(change - values.begin()),
            .before = before,
            .after = tree_.childFor(node, values.back())};
  }

  Tree tree_;
};

}  // namespace

std::unique_ptr<Classifier> loadTreeClassifier(const Value& structure) {
  return std::make_unique<TreeClassifier>(structure);
}

}  // namespace goldpan
