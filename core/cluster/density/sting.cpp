// STING, the statistical information grid (Wang, Yang and Muntz 1997), asked for its dense regions.

#include <algorithm>
#include <cmath>
#include <map>

#include "core/base/disjoint_sets.h"
#include "core/base/limits.h"
#include "core/cluster/clustering.h"
#include "core/data/moments.h"
#include "core/model/algorithm.h"
#include "core/neighbors/nearest.h"

namespace goldpan {
namespace {

const Parameter kLevels{
    .name = "levels", .byDefault = "auto", .legal = {1, 12}, .slider = {1, 7}, .choices = {"auto"}};
const Parameter kLeastRows{.name = "minSamples",
                           .byDefault = "auto",
                           .legal = {.least = 1},
                           .slider = {1, 40},
                           .choices = {"auto"}};

// The cells that the query looks at on one level, from 0 for the whole. For each, in the user's
// units, `boxes` has its low and high corners, and `statistics` the columns' means, deviations,
// least and greatest values. Of very many cells, it has only the counts.
const StepEvent<int, int, int, Numbers, Numbers, Numbers> kLevelStep{
    "sting.level", {"level", "cellCount", "keptCount", "weights", "boxes", "statistics"}};
const StepEvent<> kJoinStep{"sting.join", {}};

constexpr int kMostNumbersShown = 50'000;

struct Cell {
  // How many cells of its level lie before it, along each column.
  Indexes place;
  int parent = 0;
  std::vector<Moments> moments;
  Numbers least;
  Numbers greatest;

  double weight() const { return moments.front().weight; }
};

// Each level halves the cells of the one above along every column. Only cells with rows are kept.
class Pyramid {
 public:
  Pyramid(const Dataset& data, int depth)
      : table_(data.features), levels_(depth + 1), box_(2, table_.columnCount()) {
    kCellLimit.check(1.0 * (depth + 1) * table_.columnCount() *
                     std::min(1.0 * data.rowCount(), std::pow(2, depth * table_.columnCount())));
    for (int i = 0; i < table_.columnCount(); ++i) {
      box_[0][i] = std::ranges::min(table_.columns[i].values);
      box_[1][i] = std::ranges::max(table_.columns[i].values);
    }
    std::map<Indexes, int> found;
    Cell single;
    for (int row = 0; row < data.rowCount(); ++row) {
      describeRow(row, data.weights[row], single);
      leafOfRow_.push_back(addTo(levels_.back(), single.place, single, found));
    }
    // A cell's statistics follow from its children's, without another look at the rows.
    for (int level = depth; level > 0; --level) {
      found.clear();
      for (Cell& cell : levels_[level]) {
        Indexes place = cell.place;
        for (std::int32_t& index : place) index /= 2;
        cell.parent = addTo(levels_[level - 1], place, cell, found);
      }
    }
  }

  int depth() const { return sizeOf(levels_) - 1; }
  const std::vector<Cell>& cellsAt(int level) const { return levels_[level]; }
  const Indexes& leafOfRow() const { return leafOfRow_; }

  Numbers boxesOf(int level, const Indexes& cells) const {
    Matrix corners(2 * sizeOf(cells), table_.columnCount());
    for (int corner = 0; corner < corners.rowCount(); ++corner) {
      for (int i = 0; i < corners.columnCount(); ++i)
        corners[corner][i] =
            std::lerp(box_[0][i], box_[1][i],
                      std::ldexp(levels_[level][cells[corner / 2]].place[i] + corner % 2, -level));
    }
    return table_.inOriginalUnits(corners);
  }

  Numbers statisticsOf(int level, const Indexes& cells) const {
    Matrix all(4 * sizeOf(cells), table_.columnCount());
    for (int index = 0; index < sizeOf(cells); ++index) {
      const Cell& cell = levels_[level][cells[index]];
      for (int i = 0; i < all.columnCount(); ++i) {
        const Scaling scaling = table_.columns[i].scaling;
        all[4 * index][i] = scaling.undo(cell.moments[i].mean);
        all[4 * index + 1][i] = scaling.scale * cell.moments[i].deviation();
        all[4 * index + 2][i] = scaling.undo(cell.least[i]);
        all[4 * index + 3][i] = scaling.undo(cell.greatest[i]);
      }
    }
    return std::move(all).release();
  }

 private:
  // On paper, a value on a wall is in the higher cell.
  void describeRow(int row, double weight, Cell& cell) const {
    cell.place.clear();
    cell.moments.clear();
    cell.least.clear();
    for (int i = 0; i < table_.columnCount(); ++i) {
      const double value = table_.columns[i].values[row];
      const double share =
          box_[1][i] > box_[0][i] ? (value - box_[0][i]) / (box_[1][i] - box_[0][i]) : 0;
      cell.place.push_back(static_cast<int>(
          std::ldexp(std::min(share + kTieTolerance, 1 - kTieTolerance), depth())));
      cell.moments.push_back({weight, value});
      cell.least.push_back(value);
    }
    cell.greatest = cell.least;
  }

  static int addTo(std::vector<Cell>& cells, const Indexes& place, const Cell& part,
                   std::map<Indexes, int>& found) {
    const auto [entry, isNew] = found.try_emplace(place, sizeOf(cells));
    if (isNew) cells.push_back({place, 0, part.moments, part.least, part.greatest});
    Cell& cell = cells[entry->second];
    for (int i = 0; i < sizeOf(place) && !isNew; ++i) {
      cell.moments[i].add(part.moments[i]);
      cell.least[i] = std::min(cell.least[i], part.least[i]);
      cell.greatest[i] = std::max(cell.greatest[i], part.greatest[i]);
    }
    return entry->second;
  }

  const Table& table_;
  std::vector<std::vector<Cell>> levels_;
  Matrix box_;
  Indexes leafOfRow_;
};

// A cell with too few rows can hold no leaf with enough, so nothing below it is looked at.
Indexes relevantLeaves(const Pyramid& pyramid, double least, Run& run) {
  Indexes kept{0};
  for (int level = 0; level <= pyramid.depth(); ++level) {
    const std::vector<Cell>& cells = pyramid.cellsAt(level);
    Indexes seen = indexesWhere(sizeOf(cells), [&](int cell) {
      return std::ranges::binary_search(kept, cells[cell].parent);
    });
    kept = seen;
    std::erase_if(kept, [&](int cell) { return tieKey(cells[cell].weight()) < tieKey(least); });
    Recorder* recorder = run.recorder();
    if (recorder == nullptr) continue;
    const int seenCount = sizeOf(seen);
    if (6.0 * seenCount * sizeOf(cells.front().place) > kMostNumbersShown) seen.clear();
    Numbers weights;
    for (const int cell : seen) weights.push_back(cells[cell].weight());
    recorder->record(kLevelStep(level, seenCount, sizeOf(kept), weights,
                                pyramid.boxesOf(level, seen), pyramid.statisticsOf(level, seen)));
  }
  return kept;
}

// For each leaf, the first of its region. Leaves touch if they are one apart in up to two columns.
Indexes regionsOf(const std::vector<Cell>& leaves, const Indexes& kept) {
  Indexes regions(leaves.size(), kNoise);
  if (kept.empty()) return regions;
  Numbers cells;
  for (const int leaf : kept) append(cells, leaves[leaf].place);
  const Matrix places(std::move(cells), sizeOf(leaves.front().place));
  const KdTree tree(places);
  NearestSearch search(0, 2.5);
  DisjointSets sets(sizeOf(kept));
  for (int i = 0; i < sizeOf(kept); ++i) {
    for (const int other : search.find(tree, places[i])) sets.join(i, other);
  }
  for (int i = 0; i < sizeOf(kept); ++i) regions[kept[i]] = kept[sets.find(i)];
  return regions;
}

Value cluster(const Dataset& data, const Params& params, Run& run) {
  // By default there are about as many leaves as rows, and one counts with half the usual number.
  // Beyond a plane rows fill little of the box, and so few cuts would leave them all in one region.
  const int width = data.features.columnCount();
  const double usualDepth =
      std::clamp(std::round(std::log2(data.rowCount()) / width) + (width > 2 ? 1 : 0), 1.0, 6.0);
  const Pyramid pyramid(data, static_cast<int>(params.ifSet(kLevels).value_or(usualDepth)));
  const std::vector<Cell>& leaves = pyramid.cellsAt(pyramid.depth());
  const double least =
      params.ifSet(kLeastRows).value_or(std::ceil(sum(data.weights) / sizeOf(leaves) / 2));
  const Indexes kept = relevantLeaves(pyramid, least, run);
  const Indexes regions = regionsOf(leaves, kept);
  if (Recorder* recorder = run.recorder()) recorder->record(kJoinStep());
  Indexes labels = pick(regions, pyramid.leafOfRow());
  const Indexes numbers = renumber(labels, sizeOf(leaves));
  return clusteringOf(std::move(labels), 1 + std::ranges::max(numbers), 0, run)
      .with("minSamples", least)
      .with("boxes", pyramid.boxesOf(pyramid.depth(), kept))
      .with("boxLabels", pick(numbers, pick(regions, kept)));
}

}  // namespace

extern Algorithm sting() {
  return {.id = "sting",
          .intake = {.caresAboutScale = false, .countsWeights = true},
          .parameters = {&kLevels, &kLeastRows},
          .steps = {&kLevelStep, &kJoinStep},
          .cluster = cluster};
}

}  // namespace goldpan
