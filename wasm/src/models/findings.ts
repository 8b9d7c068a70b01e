// What each clustering method finds besides labels. Points are row-major and in the table's own
// units; distances, errors and densities are in the scaled ones.

interface CenterFindings {
  /** A mode is its level's index. */
  centers: Float64Array;
  /** With a mismatch counting as 1, or in k-prototypes as `gamma`. */
  squaredError: number;
  gamma: number;
  iterations: number;
  /** Of k-medoids: their rows. */
  medoids: Int32Array;
  totalDistance: number;
}

interface HierarchyFindings {
  /** SciPy's linkage matrix, flat, four numbers a merge. DIANA's heights are diameters. */
  merges: Float64Array;
  /** Of COBWEB: each concept's parent, which is -1 for the root, 0, and for those that are gone. */
  parents: Int32Array;
  /** Each row's leaf. */
  homes: Int32Array;
  categoryUtility: number;
}

interface DensityFindings {
  eps: number;
  /** Of DBSCAN: 1 for each core row. */
  isCore: Int32Array;
  /** Of OPTICS: the rows in the order of their visits. */
  ordering: Int32Array;
  /** By row, and -1 where undefined. */
  reachabilities: Float64Array;
  coreDistances: Float64Array;
  predecessors: Int32Array;
  /** By ξ: the first and last place in the ordering of each cluster, nested ones included. */
  valleys: Int32Array;
}

interface HillFindings {
  bandwidth: number;
  minDensity: number;
  /** At each row. */
  densities: Float64Array;
  attractors: Float64Array;
  attractorDensities: Float64Array;
  attractorOfRow: Int32Array;
  /** For one or two columns: a square grid from its lowest line, and its first and last points. */
  densityGrid: Float64Array;
  densityBounds: Float64Array;
}

interface GridFindings {
  minSamples: number;
  /** The low and high corners of each relevant cell of the last level. */
  boxes: Float64Array;
  boxLabels: Int32Array;
}

interface SoftFindings {
  /** Rows by clusters. */
  memberships: Float64Array;
  objective: number;
  partitionCoefficient: number;
  /** Of a mixture: each component's share, and its covariance matrix or else that one's diagonal. */
  weights: Float64Array;
  covariances: Float64Array;
  logLikelihood: number;
  aic: number;
  bic: number;
}

export type Findings = CenterFindings &
  HierarchyFindings &
  DensityFindings &
  HillFindings &
  GridFindings &
  SoftFindings;
