#include "core/ensemble/committee.h"

#include "core/base/sort.h"
#include "core/ensemble/poll.h"
#include "core/ensemble/tile_sum.h"

namespace goldpan {

const StepEvent<Numbers, Numbers> kVoteStep{"ensemble.vote", {"votes", "answer"}};

namespace {

// Rows and pixels go a batch at a time, which bounds the memory and suits the cache.
constexpr int kRowsInBatch = 4096;
constexpr int kTotalsInStrip = 1 << 20;

class Committee : public Predictor {
 public:
  Committee(std::vector<Member> members, Combination combination, int answerWidth)
      : members_(std::move(members)), combination_(combination), answerWidth_(answerWidth) {}

  Matrix predict(const Matrix& rows, Run& run) const override {
    Numbers answers;
    const Indexes all = firstIndexes(rows.rowCount());
    for (int first = 0; first < rows.rowCount(); first += kRowsInBatch) {
      const int count = std::min(kRowsInBatch, rows.rowCount() - first);
      append(answers,
             predictBatch(rows.pickRows(std::span(all).subspan(first, count)), run).cells());
      run.progress(static_cast<double>(first + count) / rows.rowCount());
    }
    return {std::move(answers), answerWidth_};
  }

  void forEachTile(const Grid& grid, const TileVisitor& visit) const override {
    if (combination_ == Combination::kMedian) return visitCommonTiles(grid, visit);
    const Tile whole = grid.whole();
    const int stripHeight = std::max(1, kTotalsInStrip / answerWidth_ / whole.width());
    for (int top = 0; top < whole.height(); top += stripHeight)
      visitStrip(grid.strip(top, stripHeight), top, visit);
  }

  bool hasLargeTiles() const override { return combination_ != Combination::kMedian; }

  std::shared_ptr<const Predictor> part(Part part) const override {
    if (part.member >= 0) return members_[part.member].predictor;
    if (part.memberCount == 0) return nullptr;
    return std::make_shared<Committee>(
        std::vector(members_.begin(), members_.begin() + part.memberCount), combination_,
        answerWidth_);
  }

 private:
  bool isVote() const { return combination_ <= Combination::kSoftVote; }

  Matrix predictBatch(const Matrix& rows, Run& run) const {
    Poll poll(rows.rowCount(), answerWidth_, combination_);
    for (const Member& member : members_) poll.ask(member, rows);
    Matrix joint = poll.jointAnswers();
    for (int row = 0; row < rows.rowCount() && run.recorder() != nullptr; ++row) {
      const Numbers votes = votesOn(rows.pickRows(Indexes{row}));
      run.recorder()->record(kVoteStep(votes, {joint[row].begin(), joint[row].end()}));
    }
    return joint;
  }

  Numbers votesOn(const Matrix& row) const {
    Numbers votes;
    Run quiet;
    for (const Member& member : members_) {
      if (isVote()) {
        append(votes, member.predictor->classify(row));
      } else {
        append(votes, member.predictor->predict(row, quiet).cells());
      }
    }
    return votes;
  }

  // A median does not add up, so it is worked out once between each two of the members' edges.
  void visitCommonTiles(const Grid& grid, const TileVisitor& visit) const {
    if (!members_.front().predictor->hasLargeTiles()) return Predictor::forEachTile(grid, visit);
    Indexes lefts{grid.whole().right};
    Indexes tops{grid.whole().bottom};
    for (const Member& member : members_) {
      member.predictor->forEachTile(grid, [&](Tile tile, std::span<const double> /*answer*/) {
        lefts.push_back(tile.left);
        tops.push_back(tile.top);
      });
      sortAndThin(lefts);
      sortAndThin(tops);
    }
    Grid corners = grid;
    corners.x.values = pick(grid.x.values, std::span(lefts).first(lefts.size() - 1));
    corners.y.values = pick(grid.y.values, std::span(tops).first(tops.size() - 1));
    Predictor::forEachTile(corners, [&](Tile at, std::span<const double> answer) {
      visit({lefts[at.left], tops[at.top], lefts[at.right], tops[at.bottom]}, answer);
    });
  }

  void visitStrip(const Grid& strip, int top, const TileVisitor& visit) const {
    TileSum totals(strip.whole(), answerWidth_);
    double weight = 0;
    for (const Member& member : members_) {
      addVotes(member, strip, totals);
      weight += member.weight;
    }
    Numbers answer(answerWidth_);
    totals.forEachRun([&](Tile run, std::span<const double> credits) {
      // Votes that were added and taken away again can leave a trace.
      const double noise = isVote() ? kTieTolerance * weight : -kInfinity;
      std::ranges::transform(credits, answer.begin(),
                             [noise](double credit) { return credit > noise ? credit : 0; });
      Poll::settle(answer, weight, combination_);
      visit({run.left, top + run.top, run.right, top + run.bottom}, answer);
    });
  }

  void addVotes(const Member& member, const Grid& grid, TileSum& totals) const {
    const auto creditTo = [&totals](Tile tile) {
      return [&totals, tile](int place, double amount) { totals.add(tile, place, amount); };
    };
    if (combination_ != Combination::kHardVote || member.predictor->hasLargeTiles()) {
      return member.predictor->forEachTile(grid, [&](Tile tile, std::span<const double> answer) {
        member.vote(answer, combination_, creditTo(tile));
      });
    }
    // A hard vote needs only the labels, which such a member may have a fast way to paint.
    const Tile whole = grid.whole();
    Picture picture(whole.width(), whole.height(), {});
    member.predictor->paint(grid, picture);
    for (int y = 0; y < whole.height(); ++y) {
      const auto line = std::span(picture.labels).subspan(y * whole.width(), whole.width());
      for (int start = 0, x = 1; x <= whole.width(); ++x) {
        if (x < whole.width() && line[x] == line[start]) continue;
        member.voteFor(line[start], member.weight, creditTo({start, y, x, y + 1}));
        start = x;
      }
    }
  }

  std::vector<Member> members_;
  Combination combination_;
  int answerWidth_;
};

}  // namespace

std::unique_ptr<Predictor> loadCommittee(const Value& structure, const LoadMember& load) {
  std::vector<Member> members;
  for (const Value& saved : structure["members"].list()) members.emplace_back(saved, load);
  const auto name = std::ranges::find(kCombinationNames, structure["combination"].text());
  return std::make_unique<Committee>(std::move(members),
                                     static_cast<Combination>(name - kCombinationNames.begin()),
                                     structure["answerWidth"].integer());
}

}  // namespace goldpan
