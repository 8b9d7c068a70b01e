/**
 * A decision tree as parallel arrays, one entry for each node. The root is node 0, and children
 * come after their parent.
 */
export interface TreeStructure {
  kind: "tree";
  classCount: number;
  /** Indexes into the model's `features`; -1 at a leaf. */
  features: Int32Array;
  /** A numeric node asks whether the value is at most this. */
  thresholds: Float64Array;
  /** A nominal node asks whether the value is in this stretch of `levels`. */
  levelStarts: Int32Array;
  levelCounts: Int32Array;
  /** Where "yes" leads. "No" leads to the node after it. */
  firstChildren: Int32Array;
  /** Nodes by classes: the weight of the training rows. */
  counts: Float64Array;
  impurities: Float64Array;
  /** A node's training rows are this stretch of `rows`. */
  rowStarts: Int32Array;
  rowCounts: Int32Array;
  levels: Int32Array;
  rows: Int32Array;
}

/** What a model has learnt, for drawing. */
export type ModelStructure = TreeStructure | { kind: "neighbors"; neighborCount: number };
