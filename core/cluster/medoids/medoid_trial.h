#pragma once

#include "core/cluster/row_pool.h"

namespace goldpan {

// What a row would change by becoming a medoid, in one pass (Schubert and Rousseeuw 2019). Any row
// may gain from the newcomer, and the rows of a medoid that goes also fall back on their second.
class MedoidTrial {
 public:
  // For each row: its medoid's place, and its distances to that and to the one it would fall back
  // on.
  struct Standing {
    const Indexes& labels;
    const Numbers& nearest;
    const Numbers& second;
  };

  MedoidTrial(const Distances& distances, const Numbers& weights, const Indexes& medoids,
              Standing standing);

  // The change in the total distance if all the medoids stay. `extras` gets, for each of them, what
  // its going would add.
  double changeBy(int row, Numbers& extras);

 private:
  const Distances& distances_;
  const Indexes& medoids_;
  // A medoid's rows stand together, from the one whose `nearest` plus `second` is greatest. By the
  // triangle inequality, a newcomer at least that far from the medoid is of no use to the row.
  RowPool pool_;
  Indexes starts_;
  // By slot.
  Numbers weights_;
  Numbers nearest_;
  Numbers second_;
  Numbers reaches_;
  // What it and the later rows of its medoid would lose by falling back.
  Numbers lossesFrom_;
};

}  // namespace goldpan
