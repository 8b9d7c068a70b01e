#include "core/neighbors/neighbor_list.h"

#include "core/base/limits.h"
#include "core/neighbors/neighborhood.h"

namespace goldpan {

Value listNeighbors(const Table& table, const Matrix* queries, const Params& params, Run& run) {
  const Neighborhood neighborhood(Neighborhood::plan(table, params, run));
  const Matrix asked = queries != nullptr ? *queries : table.toMatrix();
  const int count = neighborhood.neighborCount();
  kNeighborLimit.check(1.0 * count * asked.rowCount());
  Indexes starts{0};
  Indexes allRows;
  Numbers allDistances;
  const auto add = [&](int query, const Indexes& rows, const Numbers& distances) {
    for (int i = 0; i < sizeOf(rows) && (count == 0 || sizeOf(allRows) - starts.back() < count);
         ++i) {
      if (queries == nullptr && rows[i] == query) continue;
      allRows.push_back(rows[i]);
      allDistances.push_back(distances[i]);
    }
    kNeighborLimit.check(sizeOf(allRows));
    starts.push_back(sizeOf(allRows));
    run.progress((query + 1.0) / asked.rowCount());
  };
  neighborhood.search(asked, add, queries == nullptr ? 1 : 0);
  return Value::record()
      .with("starts", std::move(starts))
      .with("rows", std::move(allRows))
      .with("distances", std::move(allDistances));
}

}  // namespace goldpan
