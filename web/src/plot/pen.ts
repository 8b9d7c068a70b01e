export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

const THEME_COLORS = ["ink", "muted", "rule", "paper", "wash", "accent"] as const;

/** The style sheet's colours, so that canvases follow light and dark with it. */
export type Theme = Record<(typeof THEME_COLORS)[number], string> & { font: string };

export function themeOf(element: Element): Theme {
  const style = getComputedStyle(element);
  const colors = THEME_COLORS.map((name) => [name, style.getPropertyValue(`--${name}`)]);
  return { ...(Object.fromEntries(colors) as Theme), font: style.fontFamily };
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}

interface Stroke {
  color: string;
  width?: number;
  dash?: number[];
  alpha?: number;
}

interface TextStyle {
  color?: string;
  size?: number;
  weight?: number;
  align?: CanvasTextAlign;
  /** Longer text is cut short. */
  room?: number;
  /** Outlined in the paper's colour, to stay readable over a picture. */
  halo?: boolean;
}

/** The few strokes that every picture is made of, in CSS pixels. */
export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly theme: Theme,
  ) {}

  /** Whatever `draw` changes in the context is put back afterwards. */
  apart(draw: (context: CanvasRenderingContext2D) => void): void {
    this.context.save();
    draw(this.context);
    this.context.restore();
  }

  clipped({ x, y, width, height }: Box, draw: () => void): void {
    this.apart((context) => {
      context.beginPath();
      context.rect(x, y, width, height);
      context.clip();
      draw();
    });
  }

  stroke(path: Path2D, { color, width = 1, dash = [], alpha = 1 }: Stroke): void {
    this.apart((context) => {
      context.strokeStyle = color;
      context.lineWidth = width;
      context.lineJoin = "round";
      context.globalAlpha *= alpha;
      context.setLineDash(dash);
      context.stroke(path);
    });
  }

  fill(path: Path2D, color: string, alpha = 1): void {
    this.apart((context) => {
      context.fillStyle = color;
      context.globalAlpha *= alpha;
      context.fill(path);
    });
  }

  line(points: readonly Point[], stroke: Stroke): void {
    this.stroke(polyline(points), stroke);
  }

  text(text: string, { x, y }: Point, style: TextStyle = {}): void {
    const { color = this.theme.ink, size = 12, weight = 400, align = "left", room, halo } = style;
    this.apart((context) => {
      context.font = `${weight} ${size}px ${this.theme.font}`;
      context.textAlign = align;
      context.textBaseline = "middle";
      const shown = room === undefined ? text : this.shortened(text, room);
      if (halo) {
        context.strokeStyle = this.theme.paper;
        context.lineWidth = 3;
        context.lineJoin = "round";
        context.strokeText(shown, x, y);
      }
      context.fillStyle = color;
      context.fillText(shown, x, y);
    });
  }

  private shortened(text: string, room: number): string {
    const fits = (candidate: string): boolean => this.context.measureText(candidate).width <= room;
    if (fits(text)) return text;
    // Names that start alike differ at their ends, so the ellipsis goes inside.
    const characters = Array.from(text);
    const cutTo = (count: number): string =>
      [
        ...characters.slice(0, Math.ceil(0.6 * count)),
        "…",
        ...characters.slice(characters.length - Math.floor(0.4 * count)),
      ].join("");
    let count = Math.min(60, characters.length - 1);
    while (count > 1 && !fits(cutTo(count))) count--;
    return cutTo(count);
  }
}

export function polyline(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  return path;
}

export function circle({ x, y }: Point, radius: number, path = new Path2D()): Path2D {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function rectangle({ x, y, width, height }: Box, radius = 0): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

/** Only a canvas can be scaled and blended onto another. */
export function canvasOf(image: ImageData): HTMLCanvasElement {
  const { width, height } = image;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/** A guess that needs no canvas, for laying boxes out. Chinese characters are a full em wide. */
export function roughWidth(text: string, size: number): number {
  const emsOf = (character: string): number =>
    character > "\u2e80"
      ? 1
      : /[A-Z≤≥<>=≠∈∉−]/.test(character)
        ? 0.76
        : /\d/.test(character)
          ? 0.62
          : 0.56;
  return size * Array.from(text).reduce((total, character) => total + emsOf(character), 0);
}
