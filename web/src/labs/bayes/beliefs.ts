import {
  type CallOptions,
  GoldpanError,
  type Network,
  type Posterior,
  type Problem,
} from "goldpan";

import type { Finding } from "../../state/state.js";
import type { Nodes } from "./nodes.js";

/** A network with what is known of it. */
export interface Situation {
  network: Network;
  evidence: readonly Finding[];
}

export interface Sampling {
  samples: number;
  seed: number;
}

export const NO_SHARES = new Float64Array();

export function outgrowsExactInference(problem: Problem | undefined): boolean {
  return problem?.code === "too-large" && problem.details.limit === "cliqueEntries";
}

/** Exact where that fits in memory. Where it does not, an estimate, if `fallback` allows one. */
export async function infer(
  { network, evidence, fallback }: Situation & { fallback: Sampling | undefined },
  options: CallOptions,
): Promise<Posterior> {
  const findings = Object.fromEntries(evidence);
  try {
    return await network.query(findings, options);
  } catch (thrown) {
    const isTooLarge = thrown instanceof GoldpanError && outgrowsExactInference(thrown.problem);
    if (!isTooLarge || !fallback) throw thrown;
    return network.query(findings, { method: "likelihood-weighting", ...fallback, ...options });
  }
}

/** A map, since the posterior may be of other nodes, or still to come. */
export function marginalsOf(posterior: Posterior | undefined): Map<string, Record<string, number>> {
  return new Map(Object.entries(posterior?.marginals ?? {}));
}

/** Every node's states, one node after another. Empty if the posterior is of other nodes. */
export function sharesOf(nodes: Nodes, posterior: Posterior | undefined): Float64Array {
  const marginals = marginalsOf(posterior);
  const shares = Float64Array.from(
    nodes.flatMap(({ name, states }) => states.map((state) => marginals.get(name)?.[state] ?? NaN)),
  );
  return shares.includes(NaN) ? NO_SHARES : shares;
}
