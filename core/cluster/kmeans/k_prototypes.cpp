// k-modes and k-prototypes (Huang 1998), moving all the centres after each pass as k-means does.

#include <algorithm>
#include <cmath>

#include "core/base/ties.h"
#include "core/cluster/clustering.h"
#include "core/cluster/kmeans/lloyd.h"
#include "core/model/algorithm.h"
#include "core/model/iterating.h"

namespace goldpan {
namespace {

const Parameter kRandomInit{.name = "init",
                            .kind = ParameterKind::kChoice,
                            .byDefault = "random",
                            .choices = {"random"},
                            .takesPoints = true};
const Parameter kStartCount = startCountParameter(10);
const Parameter kMaxIter = maxIterParameter(100);
const Parameter kGamma = autoRealParameter("gamma");
const NoteEvent<Strings, int> kBinned{"columns-binned", {"columns", "binCount"}};

constexpr int kMostValuesAsCategories = 10;
constexpr int kBinCount = 5;

// A column's values, rising, if it is compared as categories; and each row's place among them.
struct Categories {
  Numbers values;
  Indexes places;
};

// A row's error is its squared distance over the numbers, plus gamma for each category that
// differs.
class Prototypes final : public Grouping {
 public:
  Prototypes(const Matrix& points, const Numbers& weights, std::vector<Categories> columns,
             double gamma)
      : Grouping(points, weights, {}), columns_(std::move(columns)), gamma_(gamma) {}

  double errorAt(int row, int center) const override {
    double squares = 0;
    int mismatches = 0;
    for (int i = 0; i < sizeOf(columns_); ++i) {
      const double gap = points_[row][i] - centers_[center][i];
      squares += columns_[i].values.empty() ? gap * gap : 0;
      mismatches += static_cast<int>(!columns_[i].values.empty() && gap != 0);
    }
    return squares + gamma_ * mismatches;
  }

  int assign() override {
    int movedCount = 0;
    for (int row = 0; row < points_.rowCount(); ++row) {
      double nearest = kInfinity;
      for (int center = 0; center < centers_.rowCount(); ++center)
        nearest = std::min(nearest, rankKey(errorAt(row, center), center));
      movedCount += static_cast<int>(indexOfRank(nearest) != labels_[row]);
      relabel(row, indexOfRank(nearest));
    }
    return movedCount;
  }

  // Only a round in which no row moves ends it.
  double update() override {
    for (int i = 0; i < sizeOf(columns_); ++i) {
      if (columns_[i].values.empty()) {
        moveToMeans(i);
      } else {
        moveToModes(i);
      }
    }
    return kInfinity;
  }

 private:
  void moveToMeans(int column) {
    Numbers totals(centers_.rowCount());
    for (int row = 0; row < points_.rowCount(); ++row) {
      if (weights_[row] == 0) continue;
      double& mean = centers_[labels_[row]][column];
      totals[labels_[row]] += weights_[row];
      mean = std::lerp(mean, points_[row][column], weights_[row] / totals[labels_[row]]);
    }
  }

  void moveToModes(int column) {
    const auto& [values, places] = columns_[column];
    Matrix counts(centers_.rowCount(), sizeOf(values));
    for (int row = 0; row < points_.rowCount(); ++row)
      counts[labels_[row]][places[row]] += weights_[row];
    for (int center = 0; center < centers_.rowCount(); ++center) {
      if (sizes_[center] > 0) centers_[center][column] = values[winner(counts[center])];
    }
  }

  std::vector<Categories> columns_;
  double gamma_;
};

Categories categoriesOf(const Numbers& cells) {
  Categories categories{.values = cells};
  Numbers& values = categories.values;
  std::ranges::sort(values);
  values.erase(std::ranges::unique(values).begin(), values.end());
  for (const double cell : cells)
    categories.places.push_back(
        static_cast<int>(std::ranges::lower_bound(values, cell) - values.begin()));
  return categories;
}

// Each number becomes the middle of its bin.
void bin(Numbers& cells) {
  const auto [least, greatest] = std::ranges::minmax(cells);
  const double width = (greatest - least) / kBinCount;
  for (double& cell : cells)
    cell = least + width * (std::clamp(std::ceil((cell - least) / width - kTieTolerance), 1.0,
                                       1.0 * kBinCount) -
                            0.5);
}

Value clusterByModes(const Dataset& data, const Params& params, Run& run) {
  Table table = data.features;
  std::vector<Categories> columns;
  Strings binned;
  for (Column& column : table.columns) {
    columns.push_back(categoriesOf(column.values));
    if (column.isNominal() || sizeOf(columns.back().values) <= kMostValuesAsCategories) continue;
    bin(column.values);
    columns.back() = categoriesOf(column.values);
    binned.push_back(column.name);
  }
  if (!binned.empty()) run.note(kBinned(binned, kBinCount));
  const Matrix points = table.toMatrix();
  Prototypes prototypes(points, data.weights, std::move(columns), 1);
  return bestOfLloydRuns(prototypes, data, params, run);
}

// By default a mismatch costs half the numbers' mean variance, which is in their errors' own unit.
Value clusterByPrototypes(const Dataset& data, const Params& params, Run& run) {
  std::vector<Categories> columns;
  int numberCount = 0;
  for (const Column& column : data.features.columns) {
    columns.push_back(column.isNominal() ? categoriesOf(column.values) : Categories());
    numberCount += static_cast<int>(!column.isNominal());
  }
  const double variances = sum(variancesOf(data));
  const double gamma =
      params.ifSet(kGamma).value_or(variances > 0 ? variances / numberCount / 2 : 1);
  const Matrix points = data.features.toMatrix();
  Prototypes prototypes(points, data.weights, std::move(columns), gamma);
  return bestOfLloydRuns(prototypes, data, params, run).with("gamma", gamma);
}

}  // namespace

extern Algorithm kPrototypes() {
  return {
      .id = "k-prototypes",
      .intake = {.takesNominal = true},
      .parameters = {&kCenterCount, &kRandomInit, &kStartCount, &kMaxIter, &kGamma},
      .steps = {&kCentersStartStep, &kCentersAssignStep, &kCentersReseedStep, &kCentersUpdateStep},
      .cluster = clusterByPrototypes};
}

extern Algorithm kModes() {
  return {.id = "k-modes",
          .intake = {.takesNominal = true, .caresAboutScale = false},
          .parameters = {&kCenterCount, &kRandomInit, &kStartCount, &kMaxIter},
          .steps = kPrototypes().steps,
          .cluster = clusterByModes};
}

}  // namespace goldpan
