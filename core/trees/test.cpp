#include "core/trees/test.h"

namespace goldpan {

Indexes Test::branchesFor(const RowSet& rows) const {
  const std::vector<Column>& columns = rows.data().features.columns;
  Indexes branches(rows.count());
  if (kind == Kind::kThreshold) {
    std::ranges::transform(
        rows.items(), branches.begin(),
        [values = columns[feature].values.data(), cut = threshold,
         ifMissing = missingBranch](const WeightedRow& item) {
          return isMissing(values[item.row]) ? ifMissing : static_cast<int>(values[item.row] > cut);
        });
    return branches;
  }
  if (kind == Kind::kSubset && items.back() < 63) {
    std::uint64_t outside = ~std::uint64_t{0};
    for (const int level : items) outside ^= std::uint64_t{1} << level;
    std::ranges::transform(rows.items(), branches.begin(), [&](const WeightedRow& item) {
      const double level = columns[feature].values[item.row];
      if (isMissing(level)) return missingBranch;
      return static_cast<int>(outside >> std::min(static_cast<int>(level), 63) & 1U);
    });
    return branches;
  }
  std::ranges::transform(rows.items(), branches.begin(), [&](const WeightedRow& item) {
    return branchFor([&](int column) { return columns[column].values[item.row]; });
  });
  return branches;
}

std::vector<RowSet> Test::divide(const RowSet& rows, bool staysSorted, Numbers shares) const {
  Indexes branches = branchesFor(rows);
  if (branchCount == 2 && std::ranges::count(branches, RowSet::kEveryBranch) == 0) {
    return rows.divideInTwo(std::move(branches), staysSorted);
  }
  if (shares.empty()) {
    shares.resize(branchCount);
    for (int i = 0; i < rows.count(); ++i) {
      if (branches[i] != RowSet::kEveryBranch) shares[branches[i]] += rows.items()[i].weight;
    }
    if (sum(shares) == 0) std::ranges::fill(shares, 1);
  }
  normalize(shares);
  return rows.divide(branches, shares, staysSorted);
}

TestList::TestList(const Value& saved)
    : kinds(saved["kinds"].indexes()),
      features(saved["features"].indexes()),
      branchCounts(saved["branchCounts"].indexes()),
      missingBranches(saved["missingBranches"].indexes()),
      thresholds(saved["thresholds"].numbers()),
      itemStarts(saved["itemStarts"].indexes()),
      items(saved["items"].indexes()),
      coefficients(saved["coefficients"].numbers()) {}

Value TestList::save() const {
  return Value::record()
      .with("kinds", kinds)
      .with("features", features)
      .with("branchCounts", branchCounts)
      .with("missingBranches", missingBranches)
      .with("thresholds", thresholds)
      .with("itemStarts", itemStarts)
      .with("items", items)
      .with("coefficients", coefficients);
}

void TestList::add(const Test& test) {
  kinds.push_back(static_cast<int>(test.kind));
  features.push_back(test.feature);
  branchCounts.push_back(test.branchCount);
  missingBranches.push_back(test.missingBranch);
  thresholds.push_back(test.threshold);
  if (!test.items.empty()) {
    append(items, test.items);
    append(coefficients, test.coefficients);
  }
  itemStarts.push_back(sizeOf(items));
}

Test TestList::at(int index) const {
  Test test{.kind = static_cast<Test::Kind>(kinds[index]),
            .feature = features[index],
            .branchCount = branchCounts[index],
            .missingBranch = missingBranches[index],
            .threshold = thresholds[index]};
  const int start = itemStarts[index];
  const int end = itemStarts[index + 1];
  if (start < end) test.items.assign(items.begin() + start, items.begin() + end);
  // Combinations are of numbers alone, so no list has both them and subsets.
  if (test.kind == Test::Kind::kCombination) {
    test.coefficients.assign(coefficients.begin() + start, coefficients.begin() + end);
  }
  return test;
}

}  // namespace goldpan
