import type { Size } from "../../../base/use-size.js";
import type { Viewport } from "../../../components/zoomable.js";
import type { Box } from "../../../plot/path.js";

const MARGIN = 10;
/** Kept clear for the buttons. */
const TOP = 36;
const LARGEST_FIT = 1.1;
/** A card is never too small to see. */
const LEAST = { width: 1.5, height: 5 };

function scalesFor(drawing: Size, size: Size, zoom: number): [across: number, down: number] {
  const fitDown = Math.min(LARGEST_FIT, Math.max(1, size.height - TOP - MARGIN) / drawing.height);
  const across = zoom * Math.min(fitDown, (size.width - 2 * MARGIN) / drawing.width);
  return [across, Math.max(across, Math.min(fitDown, 0.25 + 1.5 * across))];
}

export function heightAt(drawing: Size, size: Size, zoom: number): number {
  return TOP + MARGIN + drawing.height * scalesFor(drawing, size, zoom)[1];
}

/** A wide tree would flatten to a line, so its levels keep their distance while its cards shrink. */
export class TreeCamera {
  readonly scale: number;
  private readonly down: number;
  private readonly left: number;
  private readonly top: number;

  constructor(drawing: Size, { size, transform }: Viewport) {
    [this.scale, this.down] = scalesFor(drawing, size, transform.k);
    this.left = transform.applyX(size.width / 2) - (this.scale * drawing.width) / 2;
    const room = size.height - heightAt(drawing, size, transform.k);
    this.top = TOP + (room > 0 ? room / 2 : Math.max(room, transform.y));
  }

  onScreen({ x, y, width, height }: Box): Box {
    return {
      x: this.left + x * this.scale,
      y: this.top + y * this.down,
      width: Math.max(LEAST.width, width * this.scale),
      height: Math.max(Math.min(LEAST.height, height * this.down), height * this.scale),
    };
  }
}
