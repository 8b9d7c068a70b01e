#pragma once

#include "core/trees/test.h"
#include "tests/core/support/tables.h"

namespace goldpan {

// A saved tree, with the rows that reach each node. No cell may go down more than one branch.
struct SavedTree {
  SavedTree(const Value& structure, const Dataset& data)
      : tests(structure["tests"]),
        firstChildren(structure["firstChildren"].indexes()),
        rows(tests.size()) {
    rows[0] = firstIndexes(data.rowCount());
    for (int node = 0; node < tests.size(); ++node) {
      for (const int row : isLeaf(node) ? Indexes() : rows[node]) {
        const auto valueOf = [&](int feature) {
          return data.features.columns[feature].values[row];
        };
        rows[firstChildren[node] + tests.at(node).branchFor(valueOf)].push_back(row);
      }
    }
  }

  bool isLeaf(int node) const { return firstChildren[node] < 0; }
  Indexes childrenOf(int node) const {
    Indexes children = firstIndexes(tests.branchCounts[node]);
    for (int& child : children) child += firstChildren[node];
    return children;
  }

  TestList tests;
  Indexes firstChildren;
  std::vector<Indexes> rows;
};

inline Value structureOf(const std::string& id, const Dataset& data, Value::Record params = {}) {
  return learn({id, paramsOf(std::move(params))}, data).model["structure"];
}

// Weight times impurity, straight from the definitions.
inline double costOf(const Dataset& data, const Indexes& rows, std::string_view criterion) {
  Numbers totals(data.answerWidth());
  const double weight = sum(pick(data.weights, rows));
  if (data.isRegression()) {
    for (const int row : rows) {
      for (int i = 0; i < sizeOf(totals); ++i)
        totals[i] += data.weights[row] * data.targets[row][i];
    }
    double squares = 0;
    for (const int row : rows) {
      for (int i = 0; i < sizeOf(totals); ++i)
        squares += data.weights[row] * std::pow(data.targets[row][i] - totals[i] / weight, 2);
    }
    return squares / sizeOf(totals);
  }
  for (const int row : rows) totals[data.labels[row]] += data.weights[row];
  double impurity = criterion == "gini" ? 1 : 0;
  for (const double count : totals) {
    if (count > 0)
      impurity -=
          count / weight * (criterion == "gini" ? count / weight : std::log2(count / weight));
  }
  return weight * impurity;
}

}  // namespace goldpan
