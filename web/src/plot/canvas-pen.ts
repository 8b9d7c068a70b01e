import { pixelDensity } from "./density.js";
import { colorOf, markerPath } from "./palette.js";
import type { Box, Path, Point } from "./path.js";
import { type Lettering, type Marker, Pen, type Setting, type Stroke, type Theme } from "./pen.js";

/** Only a canvas can be scaled and blended onto another. */
export function canvasOf(image: ImageData): HTMLCanvasElement {
  const { width, height } = image;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

const sprites = new Map<string, HTMLCanvasElement>();

/** Stamping a picture of a marker is several times faster than filling and outlining its path. */
function spriteOf({ label, radius, rim }: Marker): HTMLCanvasElement {
  const key = [colorOf(label), markerPath(label, radius), rim, pixelDensity()].join();
  const known = sprites.get(key);
  if (known) return known;
  const sprite = document.createElement("canvas");
  sprite.width = sprite.height = 2 * Math.ceil((1.5 * radius + 1) * pixelDensity());
  const context = sprite.getContext("2d");
  if (context) {
    context.translate(sprite.width / 2, sprite.width / 2);
    context.scale(pixelDensity(), pixelDensity());
    const path = new Path2D(markerPath(label, radius));
    context.strokeStyle = rim;
    context.lineWidth = radius / 2.5;
    context.lineJoin = "round";
    context.stroke(path);
    context.fillStyle = colorOf(label);
    context.fill(path);
  }
  sprites.set(key, sprite);
  return sprite;
}

export function onCanvas(path: Path): Path2D {
  return path.trace(path.start ? new Path2D(path.start) : new Path2D());
}

export class CanvasPen extends Pen {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    theme: Theme,
  ) {
    super(theme);
    context.lineJoin = "round";
    context.textBaseline = "middle";
  }

  within({ origin, turn, scale, clip, alpha = 1 }: Setting, draw: () => void): void {
    const { context } = this;
    context.save();
    if (origin) context.translate(origin.x, origin.y);
    if (turn) context.rotate((turn * Math.PI) / 180);
    if (scale) context.scale(scale, scale);
    if (clip) context.clip(onCanvas(clip));
    context.globalAlpha *= alpha;
    draw();
    context.restore();
  }

  stroke(path: Path, { color, width = 1, dash = [], alpha }: Stroke): void {
    this.within({ alpha }, () => {
      this.context.strokeStyle = color;
      this.context.lineWidth = width;
      this.context.setLineDash(dash);
      this.context.stroke(onCanvas(path));
    });
  }

  fill(path: Path, color: string, alpha?: number): void {
    this.within({ alpha }, () => {
      this.context.fillStyle = color;
      this.context.fill(onCanvas(path));
    });
  }

  box({ x, y, width, height }: Box, color: string): void {
    this.context.fillStyle = color;
    this.context.fillRect(x, y, width, height);
  }

  image(image: ImageData, { x, y, width, height }: Box, isSmooth: boolean): void {
    this.within({}, () => {
      this.context.imageSmoothingEnabled = isSmooth;
      this.context.drawImage(canvasOf(image), x, y, width, height);
    });
  }

  marker(marker: Marker): (at: Point, alpha: number) => void {
    const sprite = spriteOf(marker);
    const density = pixelDensity();
    const side = sprite.width / density;
    // On the screen's own pixels a sprite is copied, which is sharper and quicker than resampling it.
    const edgeOf = (middle: number): number => Math.round(middle * density) / density - side / 2;
    return ({ x, y }, alpha) => {
      const stamp = (): void => this.context.drawImage(sprite, edgeOf(x), edgeOf(y), side, side);
      if (alpha === 1) stamp();
      else this.within({ alpha }, stamp);
    };
  }

  protected write(text: string, { x, y }: Point, { font, color, align, halo }: Lettering): void {
    const { context } = this;
    context.font = font;
    context.textAlign = align;
    if (halo) {
      context.strokeStyle = this.theme.paper;
      context.lineWidth = 3;
      context.strokeText(text, x, y);
    }
    context.fillStyle = color;
    context.fillText(text, x, y);
  }

  protected widthOf(text: string, font: string): number {
    this.context.font = font;
    return this.context.measureText(text).width;
  }
}
