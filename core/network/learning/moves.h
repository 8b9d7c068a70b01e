#pragma once

#include "core/network/learning/scores.h"

namespace goldpan {

// A change to one arc, which is named as it was before a reversal.
struct ArcMove {
  enum class Kind : std::uint8_t { kAdd, kRemove, kReverse };

  Kind kind = Kind::kAdd;
  int from = 0;
  int to = 0;
  // The scores of the families that it changes.
  double before = 0;
  double after = 0;

  double gain() const { return after - before; }
};

// The few best of the moves that were weighed, best first. Of those that tie, the first leads.
class ArcMoves {
 public:
  static constexpr int kMostKept = 8;

  explicit ArcMoves(double slack) : slack_(slack) {}

  bool wouldKeep(const ArcMove& move) const {
    return std::isfinite(move.after) && (sizeOf(moves_) < kMostKept || beats(move, moves_.back()));
  }
  void offer(const ArcMove& move) {
    if (!wouldKeep(move)) return;
    moves_.insert(
        std::ranges::find_if(moves_, [&](const ArcMove& other) { return beats(move, other); }),
        move);
    if (sizeOf(moves_) > kMostKept) moves_.pop_back();
  }

  const std::vector<ArcMove>& all() const { return moves_; }
  const ArcMove& best() const { return moves_.front(); }
  // 0 where it is only rounding.
  double gainOf(const ArcMove& move) const {
    return std::abs(move.gain()) > slack_ ? move.gain() : 0;
  }
  bool improves() const { return !moves_.empty() && gainOf(best()) > 0; }

 private:
  bool beats(const ArcMove& move, const ArcMove& other) const {
    return move.gain() > other.gain() + slack_;
  }

  double slack_;
  std::vector<ArcMove> moves_;
};

// For a step: the moves, and the families as the best of them would leave the graph's.
struct ArcChoice {
  static constexpr std::string_view kTypeName = "ArcChoice";

  const ArcMoves& moves;
  bool isMade;
  const Network& graph;
  const Scorer& scorer;

  Value save() const;
};

}  // namespace goldpan
