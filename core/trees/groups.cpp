#include "core/trees/groups.h"

#include <algorithm>

#include "core/base/limits.h"

namespace goldpan {

Value Groups::save() const& { return Groups(*this).save(); }

Value Groups::save() && {
  return Value::record()
      .with("width", width)
      .with("weights", std::move(weights))
      .with("values", std::move(values))
      .with("impurities", std::move(impurities));
}

Groups Groups::picked(const Indexes& groups) const {
  Groups some(width);
  some.weights = pick(weights, groups);
  some.impurities = pick(impurities, groups);
  some.values.reserve(groups.size() * width);
  for (const int group : groups) append(some.values, valuesOf(group));
  return some;
}

double Groups::errorsOf(int group) const {
  return std::max(0.0, weights[group] - std::ranges::max(valuesOf(group)));
}

int Groups::addEmpty() {
  kCellLimit.check(static_cast<double>(values.size()) + width);
  weights.push_back(0);
  values.resize(values.size() + width);
  impurities.push_back(0);
  return size() - 1;
}

void Groups::copy(const Groups& source, int from, int to) {
  weights[to] = source.weights[from];
  std::ranges::copy(source.valuesOf(from), valuesOf(to).begin());
  impurities[to] = source.impurities[from];
}

}  // namespace goldpan
