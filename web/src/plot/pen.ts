import { type Box, type Path, type Point, polyline, rectangle } from "./path.js";

const THEME_COLORS = ["ink", "muted", "rule", "paper", "wash", "accent"] as const;

/** The style sheet's colours, so that canvases follow light and dark with it. */
export type Theme = Record<(typeof THEME_COLORS)[number], string> & { font: string };

export function themeOf(element: Element): Theme {
  const style = getComputedStyle(element);
  const colors = THEME_COLORS.map((name) => [name, style.getPropertyValue(`--${name}`)]);
  return { ...(Object.fromEntries(colors) as Theme), font: style.fontFamily };
}

export interface Stroke {
  color: string;
  width?: number;
  dash?: number[];
  alpha?: number;
}

interface TextStyle {
  color?: string;
  size?: number;
  weight?: number;
  align?: "left" | "center" | "right";
  /** Longer text is cut short. */
  room?: number;
  /** Outlined in the paper's colour, to stay readable over a picture. */
  halo?: boolean;
}

export type Lettering = Required<Omit<TextStyle, "room">> & { font: string };

/** What holds for a part of a picture. It is moved, then turned, then scaled, and last clipped. */
export interface Setting {
  origin?: Point;
  /** In degrees, clockwise. */
  turn?: number;
  scale?: number;
  clip?: Path;
  alpha?: number;
}

export interface Marker {
  label: number;
  radius: number;
  rim: string;
}

/** The few strokes that every picture is made of, in CSS pixels. One pen draws on a canvas, and one writes SVG. */
export abstract class Pen {
  constructor(readonly theme: Theme) {}

  abstract within(setting: Setting, draw: () => void): void;
  abstract stroke(path: Path, stroke: Stroke): void;
  abstract fill(path: Path, color: string, alpha?: number): void;
  /** A filled rectangle, which is quick by the thousand. */
  abstract box(box: Box, color: string): void;
  abstract image(image: ImageData, box: Box, isSmooth: boolean): void;
  /** Gives what stamps this marker. */
  abstract marker(marker: Marker): (at: Point, alpha: number) => void;
  protected abstract write(text: string, at: Point, lettering: Lettering): void;
  protected abstract widthOf(text: string, font: string): number;

  clipped(box: Box, draw: () => void): void {
    this.within({ clip: rectangle(box) }, draw);
  }

  line(points: readonly Point[], stroke: Stroke): void {
    this.stroke(polyline(points), stroke);
  }

  text(text: string, at: Point, style: TextStyle = {}): void {
    const {
      color = this.theme.ink,
      size = 12,
      weight = 400,
      align = "left",
      room,
      halo = false,
    } = style;
    const font = `${weight} ${size}px ${this.theme.font}`;
    const shown = room === undefined ? text : this.shortened(text, room, font);
    this.write(shown, at, { color, size, weight, align, halo, font });
  }

  private shortened(text: string, room: number, font: string): string {
    const fits = (candidate: string): boolean => this.widthOf(candidate, font) <= room;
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
