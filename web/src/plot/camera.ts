import type { Size } from "../base/use-size.js";
import type { Viewport } from "../components/zoomable.js";
import type { Box, Point } from "./path.js";
import type { Pen } from "./pen.js";

const MARGIN = 10;
/** Kept clear at the top. */
const BUTTONS_HEIGHT = 26;

/** Looks at a drawing that has its own units: fitted and centred, then as the user has zoomed. */
export class Camera {
  readonly scale: number;
  private readonly origin: Point;
  private readonly size: Size;

  constructor(drawing: Size & Partial<Point>, { size, transform }: Viewport, largestFit: number) {
    const fit = Math.min(
      largestFit,
      (size.width - 2 * MARGIN) / drawing.width,
      Math.max(1, size.height - 2 * MARGIN - BUTTONS_HEIGHT) / drawing.height,
    );
    const { x = 0, y = 0 } = drawing;
    this.size = size;
    this.scale = fit * transform.k;
    this.origin = {
      x: transform.applyX((size.width - fit * drawing.width) / 2 - fit * x),
      y: transform.applyY((size.height + BUTTONS_HEIGHT - fit * drawing.height) / 2 - fit * y),
    };
  }

  inDrawing({ x, y }: Point): Point {
    return { x: (x - this.origin.x) / this.scale, y: (y - this.origin.y) / this.scale };
  }

  onScreen({ x, y }: Point): Point {
    return { x: this.origin.x + x * this.scale, y: this.origin.y + y * this.scale };
  }

  sees({ x, y, width, height }: Box): boolean {
    const near = this.inDrawing({ x: 0, y: 0 });
    const far = this.inDrawing({ x: this.size.width, y: this.size.height });
    return x + width >= near.x && x <= far.x && y + height >= near.y && y <= far.y;
  }

  look(pen: Pen, draw: () => void): void {
    pen.within({ origin: this.origin, scale: this.scale }, draw);
  }
}

/** Enough for a drawing to reach its natural size in the smallest panel. */
export function zoomNeededFor(drawing: Size): number {
  return Math.max(2, drawing.width / 200, drawing.height / 150);
}
