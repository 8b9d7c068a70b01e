#include "core/neighbors/neighborhood.h"

#include "core/base/select.h"

namespace goldpan {

const Parameter kNeighborCount{
    .name = "nNeighbors", .byDefault = 5, .legal = {.least = 1}, .slider = {1, 50}};
const Parameter kRadius = autoRealParameter("radius");
// scikit-learn calls it `algorithm`, which in a link names the algorithm itself.
const Parameter kSearch{.name = "search",
                        .kind = ParameterKind::kChoice,
                        .byDefault = "auto",
                        .choices = {"auto", "brute", "kd_tree", "ball_tree"},
                        .isAdvanced = true};
const Parameter kLeafSize{.name = "leafSize",
                          .byDefault = 30,
                          .legal = {.least = 1},
                          .slider = {1, 60},
                          .appliesWhen = {"search", {"kd_tree", "ball_tree"}},
                          .isAdvanced = true};

namespace {

const NoteEvent<int, int> kFewerNeighbors{"fewer-neighbors", {"asked", "used"}};

// Nine rows in ten have five others within it.
double usualRadius(Value plan, const Matrix& rows) {
  constexpr int kMostSampled = 200;
  const Neighborhood neighborhood(
      std::move(plan).with("neighborCount", std::min(6, rows.rowCount())));
  const int stride = (rows.rowCount() + kMostSampled - 1) / kMostSampled;
  Numbers reaches;
  neighborhood.search(
      rows.pickRows(indexesWhere(rows.rowCount(), [stride](int row) { return row % stride == 0; })),
      [&](int /*query*/, const Indexes& /*rows*/, const Numbers& distances) {
        reaches.push_back(distances.back());
      });
  // A little further, so that no row lies exactly on it.
  return 1.001 * Selector().at(reaches, sizeOf(reaches) * 9 / 10);
}

}  // namespace

Value Neighborhood::plan(const Table& table, const Params& params, Run& run) {
  const auto asked = static_cast<int>(params.ifSet(kNeighborCount).value_or(0));
  const int used = std::min(asked, table.rowCount());
  if (used < asked) run.note(kFewerNeighbors(asked, used));
  Value plan = Value::record()
                   .with("points", table.toMatrix().release())
                   .with("columnCount", table.columnCount())
                   .with("metric", Metric(params, table).save())
                   .with("neighborCount", used)
                   .with("radius", params.ifSet(kRadius).value_or(0))
                   .with("search", params[kSearch])
                   .with("leafSize", params[kLeafSize]);
  if (params[kRadius] == "auto") plan.set("radius", usualRadius(plan, table.toMatrix()));
  return plan;
}

Neighborhood::Neighborhood(const Value& plan)
    : Neighborhood(Metric(plan["metric"]),
                   {plan["points"].numbers(), plan["columnCount"].integer()},
                   {plan["neighborCount"].integer(), plan["radius"].number()}, plan["search"],
                   plan["leafSize"].integer()) {}

Neighborhood::Neighborhood(Metric metric, const Matrix& rows, Reach reach, const Value& way,
                           int leafSize)
    : metric_(std::move(metric)),
      points_(metric_.embed(rows, false)),
      count_(reach.count),
      radius_(reach.radius) {
  const bool prunes = KdTree::prunesWell(points_);
  if (way == "kd_tree" || way == "ball_tree") {
    cells_.emplace(points_, metric_, way == "ball_tree", leafSize);
  } else if (way == "auto" && !metric_.isEuclidean()) {
    if (prunes) cells_.emplace(points_, metric_, false, 8);
  } else if (way == "auto" && 1.5 * points_.columnCount() < std::log2(points_.rowCount())) {
    quickTree_.emplace(points_);
  } else if (metric_.isEuclidean()) {
    sieve_.emplace(points_);
  }
}

NearestSearch Neighborhood::newSearch(int extra) const {
  if (count_ > 0) return NearestSearch(count_ + extra);
  return NearestSearch(0, reachKey());
}

void Neighborhood::searchAlone(std::span<const double> query, NearestSearch& search) const {
  if (quickTree_) return quickTree_->search(query, search);
  if (cells_) return cells_->search(query, search, nullptr);
  for (int row = 0; row < points_.rowCount(); ++row) {
    const double key = metric_.key(query, points_[row]);
    if (key <= search.reach()) search.offer(row, key);
  }
}

void Neighborhood::runSearches(const Matrix& embedded, int extra,
                               const std::function<void(int, NearestSearch&)>& finish) const {
  std::vector<NearestSearch> searches(Sieve::kQueriesTogether, newSearch(extra));
  for (int first = 0; first < embedded.rowCount(); first += sizeOf(searches)) {
    const auto batch =
        std::span(searches).first(std::min(sizeOf(searches), embedded.rowCount() - first));
    for (NearestSearch& each : batch) each.start();
    if (sieve_) sieve_->search(embedded, first, batch);
    for (int query = first; NearestSearch& each : batch) {
      if (!sieve_) searchAlone(embedded[query], each);
      finish(query++, each);
    }
  }
}

void Neighborhood::gather(const Matrix& queries,
                          const std::function<void(int, const Indexes&)>& visit) const {
  runSearches(metric_.embed(queries, true), 0, [&](int query, NearestSearch& search) {
    visit(query, count_ > 0 ? search.finish() : search.rowsAsFound());
  });
}

void Neighborhood::search(const Matrix& queries, const Visitor& visit, int extra) const {
  const Matrix embedded = metric_.embed(queries, true);
  Numbers distances;
  runSearches(embedded, extra, [&](int query, NearestSearch& search) {
    const Indexes& rows = search.finish();
    distances.clear();
    for (const int row : rows)
      distances.push_back(metric_.distanceOf(metric_.key(embedded[query], points_[row])));
    visit(query, rows, distances);
  });
}

CellTree::Trail Neighborhood::trailOf(const Matrix& query) const {
  CellTree::Trail trail;
  NearestSearch search = newSearch(0);
  search.start();
  if (cells_) cells_->search(metric_.embed(query, true)[0], search, &trail);
  return trail;
}

}  // namespace goldpan
