#pragma once

#include "core/network/network.h"

namespace goldpan {

// In the order of the library's list.
enum class Sampling : std::uint8_t { kRejection, kLikelihoodWeighting, kGibbs };

// Approximate posteriors. Gibbs sampling gives no probability of the evidence, so that is NaN.
Posterior estimate(const Network& network, const std::vector<Finding>& findings, Sampling method,
                   int sampleCount, Run& run);

}  // namespace goldpan
