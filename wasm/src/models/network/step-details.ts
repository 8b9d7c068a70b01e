// What the steps of inference carry. Nodes and states are indexes.

/** A table over some nodes, the last varying fastest. */
export interface Factor {
  /** Of n nodes, a table has its node's index, likelihoods n more, and made factors 2n and up. */
  id: number;
  nodes: Int32Array;
  /** The natural logarithms of its first 64 entries. */
  logs: Float64Array;
}

export interface Clique {
  nodes: Int32Array;
  /** -1 for a root. */
  parent: number;
  entryCount: number;
  /** The nodes whose tables it holds. */
  tables: Int32Array;
}

export interface Draw {
  node: number;
  chances: Float64Array;
  /** The random number that picked the state, or NaN where a finding fixed it. */
  number: number;
  state: number;
}
