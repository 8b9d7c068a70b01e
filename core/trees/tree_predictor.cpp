#include "core/trees/tree_predictor.h"

#include <ranges>

#include "core/base/ties.h"
#include "core/trees/compact_tree.h"
#include "core/trees/steps.h"

namespace goldpan {
namespace {

class TreePredictor : public Predictor {
 public:
  TreePredictor(const Value& structure, bool isRegression) : tree_(structure, isRegression) {}

  Matrix predict(const Matrix& rows, Run& run) const override {
    Matrix answers(rows.rowCount(), tree_.answerWidth());
    const Indexes ends = tree_.descend(rows);
    for (int row = 0; row < rows.rowCount(); ++row) {
      answerFrom(ends[row], rows[row], answers[row], run.recorder());
    }
    return answers;
  }

  Indexes classify(const Matrix& rows) const override {
    Indexes labels = tree_.descend(rows);
    for (int row = 0; row < rows.rowCount(); ++row) {
      const int end = labels[row];
      if (tree_.isLeaf(end)) {
        labels[row] = tree_.labelOf(end);
        continue;
      }
      Numbers answer(tree_.answerWidth());
      answerFrom(end, rows[row], answer, nullptr);
      labels[row] = winner(answer);
    }
    return labels;
  }

  // Whole rectangles go down the tree in place of pixels. A slanting test cuts each line of pixels
  // at its own place.
  void forEachTile(const Grid& grid, const TileVisitor& visit) const override {
    std::vector<std::pair<int, Tile>> pending{{0, grid.whole()}};
    while (!pending.empty()) {
      const auto [node, tile] = pending.back();
      pending.pop_back();
      if (tree_.isLeaf(node)) {
        visit(tile, tree_.answerOf(node));
      } else if (!tree_.isSlanting(node) || isOnOneSide(node, grid, tile)) {
        cut(node, grid, tile, tree_.featureOf(node) == grid.y.column, pending);
      } else {
        for (int y = tile.top; y < tile.bottom; ++y) {
          cut(node, grid, {tile.left, y, tile.right, y + 1}, false, pending);
        }
      }
    }
  }

  bool hasLargeTiles() const override { return true; }

 private:
  // A row that lacks a value goes down every branch in parts, and its answer is their blend.
  void answerFrom(int top, std::span<const double> row, std::span<double> answer,
                  Recorder* recorder) const {
    if (tree_.isLeaf(top) && recorder == nullptr) {
      std::ranges::copy(tree_.answerOf(top), answer.begin());
      return;
    }
    Indexes leaves;
    Numbers shares;
    std::vector<std::pair<int, double>> pending{{top, 1}};
    while (!pending.empty()) {
      const auto [node, share] = pending.back();
      pending.pop_back();
      const int next = tree_.next(node, [row](int feature) { return row[feature]; });
      if (next != node) {
        pending.emplace_back(next, share);
      } else if (!tree_.isLeaf(node)) {
        spread(node, share, pending);
      } else {
        for (int i = 0; i < sizeOf(answer); ++i) answer[i] += share * tree_.answerOf(node)[i];
        leaves.push_back(node);
        shares.push_back(share);
      }
    }
    if (recorder != nullptr) recorder->record(kTreePathStep(leaves, shares));
  }

  void spread(int node, double share, std::vector<std::pair<int, double>>& pending) const {
    const int first = tree_.firstChild(node);
    for (int child = first + tree_.branchCount(node) - 1; child >= first; --child) {
      const double weight = tree_.weightOf(child);
      if (weight > 0) pending.emplace_back(child, share * weight / tree_.weightOf(node));
    }
  }

  int childAt(int node, const Grid& grid, int x, int y) const {
    return tree_.next(node, [&](int column) { return grid.valueAt(x, y, column); });
  }

  bool isOnOneSide(int node, const Grid& grid, Tile tile) const {
    const int child = childAt(node, grid, tile.left, tile.top);
    return tile.height() > 1 && child == childAt(node, grid, tile.right - 1, tile.top) &&
           child == childAt(node, grid, tile.left, tile.bottom - 1) &&
           child == childAt(node, grid, tile.right - 1, tile.bottom - 1);
  }

  // Where the answer changes on the way across the tile or down it, if it does.
  void cut(int node, const Grid& grid, Tile tile, bool isDown,
           std::vector<std::pair<int, Tile>>& pending) const {
    const auto childOf = [&](int pixel) {
      return isDown ? childAt(node, grid, tile.left, pixel) : childAt(node, grid, pixel, tile.top);
    };
    const auto pixels =
        isDown ? std::views::iota(tile.top, tile.bottom) : std::views::iota(tile.left, tile.right);
    const int before = childOf(pixels.front());
    const int after = childOf(pixels.back());
    Tile first = tile;
    if (before != after) {
      Tile second = tile;
      const int change = *std::ranges::partition_point(
          pixels, [&](int pixel) { return childOf(pixel) == before; });
      (isDown ? first.bottom : first.right) = (isDown ? second.top : second.left) = change;
      pending.emplace_back(after, second);
    }
    pending.emplace_back(before, first);
  }

  CompactTree tree_;
};

}  // namespace

std::unique_ptr<Predictor> loadTree(const Value& structure, const Params& params) {
  return std::make_unique<TreePredictor>(structure, params.task() == Task::kRegress);
}

}  // namespace goldpan
