#include "core/trees/tree.h"

#include <algorithm>
#include <array>

namespace goldpan {
namespace {

template <class Array>
struct Member {
  const char* name;
  Array Tree::* array;
};

constexpr std::array<Member<Indexes>, 8> kIndexArrays{{{"features", &Tree::features},
                                                       {"levelStarts", &Tree::levelStarts},
                                                       {"levelCounts", &Tree::levelCounts},
                                                       {"firstChildren", &Tree::firstChildren},
                                                       {"rowStarts", &Tree::rowStarts},
                                                       {"rowCounts", &Tree::rowCounts},
                                                       {"levels", &Tree::levels},
                                                       {"rows", &Tree::rows}}};
constexpr std::array<Member<Numbers>, 3> kNumberArrays{{{"thresholds", &Tree::thresholds},
                                                        {"counts", &Tree::counts},
                                                        {"impurities", &Tree::impurities}}};

}  // namespace

Tree::Tree(const Value& saved) : classCount(saved["classCount"].integer()) {
  for (const auto& [name, array] : kIndexArrays) this->*array = saved[name].indexes();
  for (const auto& [name, array] : kNumberArrays) this->*array = saved[name].numbers();
}

Value Tree::save() && {
  Value saved = Value::record().with("kind", "tree").with("classCount", classCount);
  for (const auto& [name, array] : kIndexArrays) saved.set(name, std::move(this->*array));
  for (const auto& [name, array] : kNumberArrays) saved.set(name, std::move(this->*array));
  return saved;
}

int Tree::childFor(int node, double value) const {
  const bool yes = levelCounts[node] == 0
                       ? value <= thresholds[node]
                       : std::ranges::binary_search(levelsOf(node), static_cast<int>(value));
  return firstChildren[node] + (yes ? 0 : 1);
}

int Tree::addLeaf(std::span<const double> classCounts, double impurity, int rowStart,
                  int rowCount) {
  features.push_back(kLeaf);
  thresholds.push_back(0);
  levelStarts.push_back(0);
  levelCounts.push_back(0);
  firstChildren.push_back(kLeaf);
  append(counts, classCounts);
  impurities.push_back(impurity);
  rowStarts.push_back(rowStart);
  rowCounts.push_back(rowCount);
  return nodeCount() - 1;
}

void Tree::split(int node, const Test& test) {
  features[node] = test.feature;
  thresholds[node] = test.threshold;
  levelStarts[node] = sizeOf(levels);
  levelCounts[node] = sizeOf(test.levels);
  append(levels, test.levels);
  firstChildren[node] = nodeCount();
}

}  // namespace goldpan
