#include "core/network/inference.h"

#include <variant>

#include "core/network/conflict.h"
#include "core/network/junction_steps.h"

namespace goldpan {
namespace {

// Doubles reach down to about e^-708.
constexpr double kLowestSafeLog = -650;

template <class Number>
class Propagation {
 public:
  using Potential = std::vector<Number>;

  // Multiplies in the tables and findings, and passes messages from the leaves to the roots.
  Propagation(const JunctionTree& tree, const std::vector<Finding>& findings)
      : tree_(tree), logScales_(tree.cliques.size()), logFloors_(tree.cliques.size()) {
    for (const auto& clique : tree.cliques) potentials_.emplace_back(clique.entryCount, Number(1));
    for (int node = 0; node < sizeOf(tree.network.nodes); ++node) {
      enter(tree.tableSeats[node], tree.network.nodes[node].table);
    }
    for (const Finding& finding : findings)
      enter(tree.stateSeats[finding.node], finding.likelihoods);
    for (int index = 0; index < sizeOf(tree.cliques); ++index) {
      const auto& clique = tree.cliques[index];
      messages_.push_back(sumOnto(index, clique.ownSeparator));
      if (clique.parent == JunctionTree::kNoParent) {
        logEvidence_ += logScales_[index] + logOf(messages_.back().front());
      } else {
        logScales_[clique.parent] += logScales_[index];
        absorb(clique.parent, clique.parentSeparator, messages_.back());
      }
    }
  }

  bool isPossible() const { return logEvidence_ > -kInfinity; }
  bool mayHaveUnderflowed() const { return std::ranges::min(logFloors_) < kLowestSafeLog; }

  // Passes messages back out from the roots, after which each clique holds its joint posterior.
  Posterior finish(const std::vector<JunctionTree::Seat>& seats, Recorder* recorder) {
    for (int index = 0; recorder != nullptr && index < sizeOf(tree_.cliques); ++index) {
      recorder->record(
          stepOf(index, tree_.cliques[index].parent, messages_[index], logScales_[index]));
    }
    for (int index = sizeOf(tree_.cliques) - 1; index >= 0; --index) {
      const auto& clique = tree_.cliques[index];
      Potential ratios = clique.parent == JunctionTree::kNoParent
                             ? Potential{Number(1)}
                             : sumOnto(clique.parent, clique.parentSeparator);
      if (recorder != nullptr && clique.parent != JunctionTree::kNoParent) {
        recorder->record(stepOf(clique.parent, index, ratios, 0));
      }
      for (int i = 0; i < sizeOf(ratios); ++i) {
        // Where the message was 0, so is the parent.
        if (messages_[index][i] > Number()) ratios[i] /= messages_[index][i];
      }
      multiply(index, clique.ownSeparator, ratios);
    }
    Posterior posterior{.logEvidenceProbability = logEvidence_};
    for (const auto& seat : seats) {
      const Potential marginal = sumOnto(seat.clique, seat.projection);
      const Numbers shares(marginal.begin(), marginal.end());
      const double total = sum(shares);
      for (const double share : shares) posterior.marginals.push_back(share / total);
    }
    return posterior;
  }

 private:
  static double logOf(Number number) {
    using std::log;
    return log(number);
  }

  Value stepOf(int from, int to, const Potential& message, double logScale) const {
    const auto shown = [logScale](const Indexes& nodes, const Potential& entries) {
      Factor factor{.nodes = nodes};
      for (int i = 0; i < std::min(sizeOf(entries), Factor::kMostEntriesShown); ++i) {
        factor.entries.push_back(LogNumber::fromLog(logOf(entries[i]) + logScale));
      }
      return factor;
    };
    const int child = to == tree_.cliques[from].parent ? from : to;
    return messageStep(from, to, shown(tree_.cliques[from].nodes, potentials_[from]),
                       shown(tree_.cliques[child].separator, message));
  }

  Potential sumOnto(int clique, const Projection& projection) const {
    Potential sums(projection.partSize());
    projection.forEach([to = sums.data(), from = potentials_[clique].data()](int entry, int part) {
      to[part] += from[entry];
    });
    return sums;
  }

  void multiply(int clique, const Projection& projection, const Potential& factor) {
    projection.forEach([to = potentials_[clique].data(), by = factor.data()](int entry, int part) {
      to[entry] *= by[part];
    });
  }

  void enter(const JunctionTree::Seat& seat, const Numbers& factor) {
    absorb(seat.clique, seat.projection, Potential(factor.begin(), factor.end()));
  }

  // Scales the factor to a greatest entry of 1, and tracks how small a product could have become.
  void absorb(int clique, const Projection& projection, Potential factor) {
    const Number greatest = std::ranges::max(factor);
    logScales_[clique] += logOf(greatest);
    Number least = greatest;
    for (Number& entry : factor) {
      if (entry == Number()) continue;
      least = std::min(least, entry);
      entry /= greatest;
    }
    if (greatest > Number()) logFloors_[clique] += logOf(least) - logOf(greatest);
    multiply(clique, projection, factor);
  }

  const JunctionTree& tree_;
  std::vector<Potential> potentials_;
  std::vector<Potential> messages_;
  // What each clique's entries were divided by on the way in.
  Numbers logScales_;
  // No entry of a clique, other than a true 0, has a lower logarithm.
  Numbers logFloors_;
  double logEvidence_ = 0;
};

using AnyPropagation = std::variant<Propagation<double>, Propagation<LogNumber>>;

// Doubles are many times faster, so logarithms serve only where doubles could lose an entry.
AnyPropagation propagate(const JunctionTree& tree, const std::vector<Finding>& findings) {
  if (Propagation<double> plain(tree, findings); !plain.mayHaveUnderflowed()) return plain;
  return Propagation<LogNumber>(tree, findings);
}

bool isPossible(const AnyPropagation& propagation) {
  return std::visit([](const auto& state) { return state.isPossible(); }, propagation);
}

std::optional<Posterior> tryAt(const std::vector<JunctionTree::Seat>& seats,
                               const JunctionTree& tree, const std::vector<Finding>& findings,
                               Recorder* recorder) {
  AnyPropagation propagation = propagate(tree, findings);
  if (!isPossible(propagation)) return std::nullopt;
  return std::visit([&](auto& state) { return state.finish(seats, recorder); }, propagation);
}

}  // namespace

Posterior infer(const JunctionTree& tree, const std::vector<Finding>& findings,
                Recorder* recorder) {
  if (recorder != nullptr) recordConstruction(tree, *recorder);
  if (auto posterior = tryAt(tree.stateSeats, tree, findings, recorder))
    return *std::move(posterior);
  throw conflictAmong(tree.network, findings, [&](const std::vector<Finding>& some) {
    return isPossible(propagate(tree, some));
  });
}

std::optional<Posterior> inferIfPossible(const JunctionTree& tree,
                                         const std::vector<Finding>& findings) {
  return tryAt(tree.stateSeats, tree, findings, nullptr);
}

std::optional<Posterior> inferFamiliesIfPossible(const JunctionTree& tree,
                                                 const std::vector<Finding>& findings) {
  return tryAt(tree.tableSeats, tree, findings, nullptr);
}

}  // namespace goldpan
