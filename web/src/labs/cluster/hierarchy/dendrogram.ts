import { bisectRight } from "d3-array";

/**
 * A linkage matrix laid out for drawing, with no recursion. Clusters below `rowCount` are single
 * rows; merge i makes cluster `rowCount + i`. Leaf j of the order stands at j + 0.5.
 */
export class Dendrogram {
  readonly rowCount: number;
  /** The rows from left to right. Each cluster's are a stretch of it. */
  readonly order: Int32Array;
  readonly starts: Int32Array;
  readonly positions: Float64Array;
  /** The highest merge so far. A cut goes by these, as centroid linkage's heights can fall. */
  private readonly ceilings: Float64Array;

  constructor(private readonly merges: Float64Array) {
    const rowCount = (this.rowCount = merges.length / 4 + 1);
    this.order = new Int32Array(rowCount);
    this.starts = new Int32Array(this.root + 1);
    this.positions = new Float64Array(this.root + 1);
    this.ceilings = new Float64Array(rowCount - 1);
    for (let cluster = this.root; cluster >= rowCount; cluster--) {
      const [left, right] = this.childrenOf(cluster);
      this.starts[left] = this.starts[cluster];
      this.starts[right] = this.starts[cluster] + this.sizeOf(left);
    }
    for (let row = 0; row < rowCount; row++) {
      this.order[this.starts[row]] = row;
      this.positions[row] = this.starts[row] + 0.5;
    }
    for (let cluster = rowCount, ceiling = 0; cluster <= this.root; cluster++) {
      const [left, right] = this.childrenOf(cluster);
      this.positions[cluster] = (this.positions[left] + this.positions[right]) / 2;
      this.ceilings[cluster - rowCount] = ceiling = Math.max(ceiling, this.heightOf(cluster));
    }
  }

  get root(): number {
    return 2 * this.rowCount - 2;
  }

  get top(): number {
    return this.ceilings.at(-1) ?? 0;
  }

  childrenOf(cluster: number): [number, number] {
    const at = 4 * (cluster - this.rowCount);
    return [this.merges[at], this.merges[at + 1]];
  }

  heightOf(cluster: number): number {
    return cluster < this.rowCount ? 0 : this.merges[4 * (cluster - this.rowCount) + 2];
  }

  sizeOf(cluster: number): number {
    return cluster < this.rowCount ? 1 : this.merges[4 * (cluster - this.rowCount) + 3];
  }

  rowsOf(cluster: number): Int32Array {
    return this.order.subarray(this.starts[cluster], this.starts[cluster] + this.sizeOf(cluster));
  }

  /** The clusters of more than one row that exist after so many merges. */
  clustersAfter(mergeCount: number): number[] {
    const alive = new Set<number>();
    for (let cluster = this.rowCount; cluster < this.rowCount + mergeCount; cluster++) {
      for (const child of this.childrenOf(cluster)) alive.delete(child);
      alive.add(cluster);
    }
    return [...alive];
  }

  countAt(height: number): number {
    return this.rowCount - bisectRight(this.ceilings, height);
  }

  /** Midway between the last merge that is kept and the first that is undone. */
  cutHeightFor(clusterCount: number): number {
    const kept = this.rowCount - clusterCount;
    const above = clusterCount > 1 ? this.ceilings[kept] : 1.06 * this.top;
    return ((kept > 0 ? this.ceilings[kept - 1] : 0) + above) / 2;
  }
}

const layouts = new WeakMap<Float64Array, Dendrogram>();

export function dendrogramOf(merges: Float64Array): Dendrogram {
  const dendrogram = layouts.get(merges) ?? new Dendrogram(merges);
  layouts.set(merges, dendrogram);
  return dendrogram;
}
