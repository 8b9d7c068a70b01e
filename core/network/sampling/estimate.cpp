#include "core/network/sampling/estimate.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/base/limits.h"
#include "core/network/sampling/sampler.h"

namespace goldpan {
namespace {

const StepEvent<int, Draws, double, bool, Numbers> kSampleStep{
    "sampling.sample", {"count", "draws", "logWeight", "hasJumped", "marginals"}};
const StepEvent<int, double, Numbers> kTallyStep{"sampling.tally", {"count", "worth", "marginals"}};
const NoteEvent<> kGibbsJumps{"gibbs-jumps", {}};
const NoteEvent<int, int> kFewSamplesCount{"few-samples-count", {"worth", "samples"}};
const ErrorEvent<int> kNoSampleAgrees{"no-sample-agrees", {"samples"}};

constexpr int kSamplesShown = 10;
constexpr int kTalliesPerTenfold = 6;
// With fewer equal samples than this, an estimate may well be off by 0.1.
constexpr double kLeastTrustedWorth = 100;

// The weight that has fallen on each state, in units of the greatest weight so far.
class Tally {
 public:
  explicit Tally(const Network& network) : starts_{0} {
    for (const NetworkNode& node : network.nodes) {
      starts_.push_back(starts_.back() + node.stateCount());
    }
    weights_.resize(starts_.back());
  }

  void add(const Indexes& states, LogNumber weight) {
    if (weight == LogNumber()) return;
    if (weight > unit_) {
      const double shrinkage = static_cast<double>(std::exchange(unit_, weight) /= weight);
      for (double& each : weights_) each *= shrinkage;
      total_ *= shrinkage;
      squares_ *= shrinkage * shrinkage;
    }
    const auto share = static_cast<double>(weight /= unit_);
    for (int node = 0; node < sizeOf(states); ++node)
      weights_[starts_[node] + states[node]] += share;
    total_ += share;
    squares_ += share * share;
  }

  // NaN while no sample has counted.
  Numbers marginals() const {
    Numbers shares = weights_;
    for (double& share : shares) share /= total_;
    return shares;
  }
  double logTotal() const { return log(unit_) + std::log(total_); }
  // As many samples of equal weight would do as well (Kish 1965).
  double worth() const { return total_ > 0 ? total_ * total_ / squares_ : 0; }

 private:
  Indexes starts_;
  Numbers weights_;
  LogNumber unit_;
  double total_ = 0;
  double squares_ = 0;
};

// Geman and Geman (1984). Zeros in the tables can wall some states off from changes of one node at
// a time, so the chain is then also offered a fresh sample, by Metropolis and Hastings's rule.
class GibbsChain {
 public:
  GibbsChain(const Network& network, Sampler& sampler, int mostTries, Run& run)
      : sampler_(sampler), random_(run.random()) {
    int tries = 0;
    while (sampler.drawWithFindings() == LogNumber()) {
      if (++tries == mostTries) throw Error(kNoSampleAgrees(tries));
    }
    mayJump_ = std::ranges::any_of(
        network.nodes, [](const NetworkNode& node) { return std::ranges::min(node.table) == 0; });
    if (mayJump_) run.note(kGibbsJumps());
  }

  // Returns whether it jumped.
  bool advance() {
    const bool jumps = mayJump_ && offerJump();
    sampler_.redrawEach();
    return jumps;
  }

 private:
  bool offerJump() {
    Draws* const shown = std::exchange(sampler_.shown, nullptr);
    before_ = sampler_.states;
    LogNumber bar = sampler_.weight();
    bar *= LogNumber(random_.uniform());
    const bool jumps = sampler_.drawWithFindings() > bar;
    if (!jumps) sampler_.states.swap(before_);
    sampler_.shown = shown;
    return jumps;
  }

  Sampler& sampler_;
  Random& random_;
  bool mayJump_ = false;
  Indexes before_;
};

// 15, 22, 32, 46, 68, 100, 150 and so on, which lie evenly on a logarithmic axis.
int tallyAfter(int count) {
  const double place = std::round(kTalliesPerTenfold * std::log10(count)) + 1;
  const double exact = std::pow(10, place / kTalliesPerTenfold);
  const double unit = std::pow(10, std::floor(place / kTalliesPerTenfold) - 1);
  return static_cast<int>(std::round(exact / unit) * unit);
}

}  // namespace

Posterior estimate(const Network& network, const std::vector<Finding>& findings, Sampling method,
                   int sampleCount, Run& run) {
  kSampleLimit.check(sampleCount);
  Sampler sampler(network, findings, run.random());
  Tally tally(network);
  std::optional<GibbsChain> chain;
  if (method == Sampling::kGibbs) chain.emplace(network, sampler, sampleCount, run);

  for (int count = 1, nextTally = tallyAfter(kSamplesShown); count <= sampleCount; ++count) {
    Recorder* recorder = run.recorder();
    Draws draws;
    sampler.shown = recorder != nullptr && count <= kSamplesShown ? &draws : nullptr;
    const bool hasJumped = chain && chain->advance();
    LogNumber weight(1);
    if (method == Sampling::kLikelihoodWeighting) weight = sampler.drawWithFindings();
    if (method == Sampling::kRejection && !sampler.drawFreely()) weight = LogNumber();
    tally.add(sampler.states, weight);

    if (recorder != nullptr && count <= kSamplesShown) {
      recorder->record(kSampleStep(count, draws, log(weight), hasJumped, tally.marginals()));
    } else if (recorder != nullptr && (count == nextTally || count == sampleCount)) {
      recorder->record(kTallyStep(count, tally.worth(), tally.marginals()));
      nextTally = tallyAfter(count);
    }
    sampler.shown = nullptr;
    run.progress(static_cast<double>(count) / sampleCount);
  }

  if (tally.worth() == 0) throw Error(kNoSampleAgrees(sampleCount));
  if (tally.worth() < std::min(kLeastTrustedWorth, sampleCount / 2.0)) {
    run.note(kFewSamplesCount(static_cast<int>(std::round(tally.worth())), sampleCount));
  }
  double logEvidence = chain ? NAN : tally.logTotal() - std::log(sampleCount);
  // Rejection keeps the likeliest state of each finding for sure, whatever its likelihood.
  for (const Finding& finding : findings) {
    if (method == Sampling::kRejection)
      logEvidence += std::log(std::ranges::max(finding.likelihoods));
  }
  return {.marginals = tally.marginals(), .logEvidenceProbability = logEvidence};
}

}  // namespace goldpan
