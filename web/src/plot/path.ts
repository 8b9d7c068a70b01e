export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}

/** What a canvas's path and an SVG one can both do. */
type Tracer = Pick<
  CanvasPath,
  "moveTo" | "lineTo" | "bezierCurveTo" | "arc" | "arcTo" | "closePath"
>;

/** An outline that can be traced again, as a Path2D cannot. It may start with SVG path data. */
export class Path {
  private readonly moves: ((tracer: Tracer) => void)[] = [];

  constructor(readonly start = "") {}

  add(move: (tracer: Tracer) => void): this {
    this.moves.push(move);
    return this;
  }

  moveTo(x: number, y: number): void {
    this.add((tracer) => tracer.moveTo(x, y));
  }

  lineTo(x: number, y: number): void {
    this.add((tracer) => tracer.lineTo(x, y));
  }

  bezierCurveTo(...points: Parameters<Tracer["bezierCurveTo"]>): void {
    this.add((tracer) => tracer.bezierCurveTo(...points));
  }

  closePath(): void {
    this.add((tracer) => tracer.closePath());
  }

  /** All but the `start`. */
  trace<Own extends Tracer>(tracer: Own): Own {
    for (const move of this.moves) move(tracer);
    return tracer;
  }
}

export function polyline(points: readonly Point[], path = new Path()): Path {
  return path.add((tracer) => {
    points
      .filter(({ x, y }) => Number.isFinite(x + y))
      .forEach(({ x, y }, place) => (place > 0 ? tracer.lineTo(x, y) : tracer.moveTo(x, y)));
  });
}

export function circle({ x, y }: Point, radius: number, path = new Path()): Path {
  return path.add((tracer) => {
    tracer.moveTo(x + radius, y);
    tracer.arc(x, y, radius, 0, 2 * Math.PI);
  });
}

export function rectangle({ x, y, width, height }: Box, radius = 0): Path {
  const [right, bottom] = [x + width, y + height];
  const rounding = Math.min(radius, Math.abs(width) / 2, Math.abs(height) / 2);
  return new Path().add((tracer) => {
    tracer.moveTo(x + width / 2, y);
    tracer.arcTo(right, y, right, bottom, rounding);
    tracer.arcTo(right, bottom, x, bottom, rounding);
    tracer.arcTo(x, bottom, x, y, rounding);
    tracer.arcTo(x, y, right, y, rounding);
    tracer.closePath();
  });
}
