#include "core/rules/rule_predictor.h"

#include <algorithm>

#include "core/base/sort.h"
#include "core/base/ties.h"
#include "core/rules/ladder.h"
#include "core/rules/steps.h"

namespace goldpan {
namespace {

class RulePredictor : public Predictor {
 public:
  explicit RulePredictor(const Value& structure)
      : rules_(Rules::from(structure["rules"])),
        ladder_(Ladder::of(rules_)),
        isOrdered_(structure["ordered"].flag()),
        answers_(structure["claimed"].numbers(), structure["classCount"].integer()) {
    for (int place = 0; place <= sizeOf(rules_); ++place) {
      const int label =
          place < sizeOf(rules_) ? rules_[place].label : structure["defaultLabel"].integer();
      // Earlier rules may have taken most of its own class, and still it answers with that class.
      const std::span<double> answer = answers_[place];
      if (sum(answer) == 0 || winner(answer) != label) {
        std::ranges::fill(answer, 0);
        answer[label] = 1;
      }
      normalize(answer);
    }
  }

  Matrix predict(const Matrix& rows, Run& run) const override {
    Matrix answers(rows.rowCount(), answers_.columnCount());
    Indexes fired;
    for (int row = 0; row < rows.rowCount(); ++row) {
      Recorder* recorder = run.recorder();
      fire(rows[row], /*findsAll=*/!isOrdered_ || recorder != nullptr, fired);
      decide(fired, answers[row]);
      if (recorder != nullptr) recorder->record(kRulesFireStep(fired));
    }
    return answers;
  }

  // Each rule is a rectangle, so their edges cut the grid into tiles of one answer.
  void forEachTile(const Grid& grid, const TileVisitor& visit) const override {
    std::vector<Tile> boxes;
    Indexes tops{0, grid.whole().bottom};
    for (const Rule& rule : rules_) {
      const Tile box = boxes.emplace_back(boxOf(rule, grid));
      if (!box.isEmpty()) tops.insert(tops.end(), {box.top, box.bottom});
    }
    sortAndThin(tops);
    for (int band = 0; band + 1 < sizeOf(tops); ++band) {
      visitBand({0, tops[band], grid.whole().right, tops[band + 1]}, boxes, visit);
    }
  }

  bool hasLargeTiles() const override { return true; }

 private:
  void fire(std::span<const double> row, bool findsAll, Indexes& fired) const {
    fired.clear();
    if (ladder_) {
      if (const auto place = ladder_->placeFor([row](int feature) { return row[feature]; }))
        fired.push_back(*place);
      return;
    }
    for (int place = 0; place < sizeOf(rules_) && (findsAll || fired.empty()); ++place) {
      if (rules_[place].covers(row)) fired.push_back(place);
    }
  }

  // A learnt condition on a number holds on one end of an axis.
  static Tile boxOf(const Rule& rule, const Grid& grid) {
    Tile box = grid.whole();
    for (const Condition& condition : rule.conditions) {
      const auto narrow = [&](const GridAxis& axis, int& begin, int& end) {
        while (begin < end && !condition.holdsFor(axis.values[begin])) ++begin;
        while (begin < end && !condition.holdsFor(axis.values[end - 1])) --end;
      };
      if (condition.feature == grid.x.column) {
        narrow(grid.x, box.left, box.right);
      } else if (condition.feature == grid.y.column) {
        narrow(grid.y, box.top, box.bottom);
      } else if (!condition.holdsFor(grid.base[condition.feature])) {
        return {};
      }
    }
    return box;
  }

  void visitBand(Tile band, const std::vector<Tile>& boxes, const TileVisitor& visit) const {
    Indexes crossing;
    Indexes lefts{band.left, band.right};
    for (int place = 0; place < sizeOf(boxes); ++place) {
      const Tile& box = boxes[place];
      if (box.isEmpty() || box.top > band.top || box.bottom <= band.top) continue;
      crossing.push_back(place);
      lefts.insert(lefts.end(), {box.left, box.right});
    }
    sortAndThin(lefts);
    Indexes fired;
    Numbers answer(answers_.columnCount());
    for (int cell = 0; cell + 1 < sizeOf(lefts); ++cell) {
      fired.clear();
      for (const int place : crossing) {
        if (boxes[place].left <= lefts[cell] && lefts[cell] < boxes[place].right)
          fired.push_back(place);
      }
      decide(fired, answer);
      visit({lefts[cell], band.top, lefts[cell + 1], band.bottom}, answer);
    }
  }

  // In a list the first rule decides. Otherwise each votes with its accuracy.
  void decide(const Indexes& fired, std::span<double> answer) const {
    std::ranges::fill(answer, 0);
    if (!isOrdered_) {
      for (const int place : fired)
        answer[rules_[place].label] += rules_[place].coverage.accuracy();
    }
    if (sum(answer) > 0) return normalize(answer);
    const int place = isOrdered_ && !fired.empty() ? fired.front() : sizeOf(rules_);
    std::ranges::copy(answers_[place], answer.begin());
  }

  Rules rules_;
  std::optional<Ladder> ladder_;
  bool isOrdered_;
  // For each rule, and last for the default one.
  Matrix answers_;
};

}  // namespace

std::unique_ptr<Predictor> loadRuleSet(const Value& structure, const Params& /*params*/) {
  return std::make_unique<RulePredictor>(structure);
}

}  // namespace goldpan
