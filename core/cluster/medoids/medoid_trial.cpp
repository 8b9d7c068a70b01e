#include "core/cluster/medoids/medoid_trial.h"

#include "core/base/sort.h"

namespace goldpan {
namespace {

Indexes slotOrderOf(MedoidTrial::Standing standing) {
  Numbers closeness;
  for (int row = 0; row < sizeOf(standing.labels); ++row)
    closeness.push_back(-standing.nearest[row] - standing.second[row]);
  const Indexes byReach = ascendingOrder(closeness);
  const Indexes labels = pick(standing.labels, byReach);
  return pick(byReach, ascendingOrder(Numbers(labels.begin(), labels.end())));
}

}  // namespace

MedoidTrial::MedoidTrial(const Distances& distances, const Numbers& weights, const Indexes& medoids,
                         Standing standing)
    : distances_(distances),
      medoids_(medoids),
      pool_(distances, slotOrderOf(standing)),
      starts_(medoids.size() + 1),
      weights_(pick(weights, pool_.rows())),
      nearest_(pick(standing.nearest, pool_.rows())),
      second_(pick(standing.second, pool_.rows())),
      reaches_(weights.size(), kInfinity),
      lossesFrom_(weights.size()) {
  for (const int label : standing.labels) ++starts_[label + 1];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (int label = 0; label < sizeOf(medoids); ++label) {
    double loss = 0;
    for (int slot = starts_[label + 1] - 1; slot >= starts_[label]; --slot) {
      lossesFrom_[slot] = loss += weights_[slot] * (second_[slot] - nearest_[slot]);
      // Not every other metric obeys the inequality.
      if (distances.areEuclidean()) reaches_[slot] = nearest_[slot] + second_[slot];
    }
  }
}

double MedoidTrial::changeBy(int row, Numbers& extras) {
  extras.clear();
  Pair change{};
  for (int label = 0; label < sizeOf(medoids_); ++label) {
    const int begin = starts_[label];
    const auto own = std::span(reaches_).subspan(begin, starts_[label + 1] - begin);
    const double apart = distances_.between(row, medoids_[label]);
    const auto count =
        static_cast<int>(std::ranges::lower_bound(own, apart, std::greater()) - own.begin());
    const double* gaps = pool_.distancesFrom(row, begin, begin + count).data();
    Pair extra{count < sizeOf(own) ? lossesFrom_[begin + count] : 0, 0};
    const auto add = [&](Pair gap, Pair weight, Pair nearest, Pair second) {
      const Pair kept = lesser(gap, nearest);
      change += weight * (kept - nearest);
      extra += weight * (lesser(gap, second) - kept);
    };
    int slot = begin;
    for (; slot + 1 < begin + count; slot += 2, gaps += 2) {
      add(loadPair(gaps), loadPair(&weights_[slot]), loadPair(&nearest_[slot]),
          loadPair(&second_[slot]));
    }
    if (count % 2 == 1)
      add(both(*gaps), Pair{weights_[slot], 0}, both(nearest_[slot]), both(second_[slot]));
    extras.push_back(extra[0] + extra[1]);
  }
  return change[0] + change[1];
}

}  // namespace goldpan
