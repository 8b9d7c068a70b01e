#include "core/ensemble/member.h"

#include <algorithm>

namespace goldpan {
namespace {

// Shows a model only the features that it was fitted on.
class Projection : public Predictor {
 public:
  Projection(std::unique_ptr<Predictor> inner, Indexes features)
      : inner_(std::move(inner)), features_(std::move(features)) {}

  Matrix predict(const Matrix& rows, Run& run) const override {
    Matrix seen(rows.rowCount(), sizeOf(features_));
    for (int row = 0; row < rows.rowCount(); ++row) {
      for (int i = 0; i < sizeOf(features_); ++i) seen[row][i] = rows[row][features_[i]];
    }
    return inner_->predict(seen, run);
  }

  void forEachTile(const Grid& grid, const TileVisitor& visit) const override {
    if (isRepeated(grid.x) || isRepeated(grid.y)) return Predictor::forEachTile(grid, visit);
    const Grid seen = project(grid);
    inner_->forEachTile(seen, [&](Tile tile, std::span<const double> answer) {
      if (seen.x.column == GridAxis::kNoColumn) tile.right = grid.whole().right;
      if (seen.y.column == GridAxis::kNoColumn) tile.bottom = grid.whole().bottom;
      visit(tile, answer);
    });
  }

  bool hasLargeTiles() const override { return inner_->hasLargeTiles(); }

  void paint(const Grid& grid, Picture& picture) const override {
    if (timesSeen(grid.x) != 1 || timesSeen(grid.y) != 1) return Predictor::paint(grid, picture);
    inner_->paint(project(grid), picture);
  }

 private:
  int timesSeen(const GridAxis& axis) const {
    return static_cast<int>(std::ranges::count(features_, axis.column));
  }
  bool isRepeated(const GridAxis& axis) const { return timesSeen(axis) > 1; }

  // An axis that it cannot see shrinks to one pixel.
  GridAxis project(const GridAxis& axis) const {
    const auto found = std::ranges::find(features_, axis.column);
    if (found == features_.end()) return {};
    return {.column = static_cast<int>(found - features_.begin()), .values = axis.values};
  }
  Grid project(const Grid& grid) const {
    return {.base = pick(grid.base, features_), .x = project(grid.x), .y = project(grid.y)};
  }

  std::unique_ptr<Predictor> inner_;
  Indexes features_;
};

}  // namespace

Member::Member(const Value& saved, const LoadMember& load)
    : weight(saved["weight"].number()), sides(saved["sides"].indexes()) {
  std::unique_ptr<Predictor> loaded = load(saved["structure"]);
  const Indexes& features = saved["features"].indexes();
  if (!features.empty()) loaded = std::make_unique<Projection>(std::move(loaded), features);
  predictor = std::move(loaded);
}

}  // namespace goldpan
