import type { CoreNode, CoreOperations, CoreResult, Owned } from "../../compute/operations.js";
import { fail } from "../../error.js";
import { check, isList, isListOfText, isRecord, type CallOptions } from "../../options.js";
import type { OwnedOperation, Session } from "../../session.js";

/** For each observed node, its state, or the likelihood of the observation under each state. */
export type Evidence = Readonly<Record<string, string | ArrayLike<number>>>;

export interface EvidenceProbability {
  evidenceProbability: number;
  /** Natural. It stays finite where hundreds of findings round the probability to 0. */
  logEvidenceProbability: number;
}

type Request<Name extends OwnedOperation> = Omit<
  Parameters<CoreOperations[Name]>[0],
  "owned" | "findings"
>;

export function indexNames(names: readonly string[]): Map<string, number> {
  const indexes = new Map<string, number>();
  for (const name of names) {
    if (indexes.has(name)) fail("repeated-name", { name });
    indexes.set(name, indexes.size);
  }
  return indexes;
}

/** With no findings it is 1 by definition, whatever rounding made of the sum. */
export function probabilityOf(evidence: Evidence, log: number): EvidenceProbability {
  const logEvidenceProbability = Object.keys(evidence).length > 0 ? log : 0;
  return { evidenceProbability: Math.exp(logEvidenceProbability), logEvidenceProbability };
}

/** Puts questions to a network, with names on this side and indexes on the core's. */
export class Questioned {
  readonly nodes: readonly CoreNode[];

  constructor(
    readonly session: Session,
    private readonly owned: Required<Owned> & { data: CoreNode[] },
    readonly indexOf: (node: string) => number,
  ) {
    this.nodes = owned.data;
  }

  indexesOf(names: readonly string[], option: string): Int32Array {
    check(isListOfText(names) && new Set(names).size === names.length, option, "column-names");
    return Int32Array.from(names, this.indexOf);
  }

  stateIndex(node: string, state: string): number {
    const { states } = this.nodes[this.indexOf(node)];
    if (!states.includes(state)) fail("unknown-state", { node, state, known: [...states] });
    return states.indexOf(state);
  }

  namesOf(indexes: Int32Array): string[] {
    return Array.from(indexes, (index) => this.nodes[index].name);
  }

  /** The node's states, with the numbers from `start` on. */
  byState({ states }: CoreNode, numbers: Float64Array, start: number): Record<string, number> {
    return Object.fromEntries(states.map((state, index) => [state, numbers[start + index]]));
  }

  ask<Name extends OwnedOperation>(
    operation: Name,
    evidence: Evidence,
    request: Request<Name>,
    options: CallOptions,
  ): Promise<CoreResult<Name>> {
    check(isRecord(evidence), "evidence", "record");
    const findings = Object.entries(evidence).map(([name, finding]) => ({
      node: this.indexOf(name),
      likelihoods: this.likelihoodsOf(name, finding),
    }));
    const whole = { ...request, findings } as Parameters<CoreOperations[Name]>[0];
    return this.session.callOwned(operation, this.owned, whole, options);
  }

  private likelihoodsOf(node: string, finding: Evidence[string]): Float64Array {
    const stateCount = this.nodes[this.indexOf(node)].states.length;
    if (typeof finding === "string") {
      const certain = new Float64Array(stateCount);
      certain[this.stateIndex(node, finding)] = 1;
      return certain;
    }
    const likelihoods = isList(finding) ? Float64Array.from(finding) : new Float64Array();
    if (likelihoods.length !== stateCount || !likelihoods.every((p) => p >= 0 && p < Infinity)) {
      fail("bad-finding", { node, stateCount });
    }
    return likelihoods;
  }
}
