export interface Graph {
  boxes: readonly { width: number; height: number }[];
  /** Indexes into `boxes`: from, to. */
  arcs: readonly (readonly [number, number])[];
}

export interface Point {
  x: number;
  y: number;
}

export interface GraphLayout {
  width: number;
  height: number;
  /** Of each box. */
  centers: Point[];
  /** For each arc, the points that it passes, from edge to edge. With none, it goes straight. */
  routes: Point[][];
}
