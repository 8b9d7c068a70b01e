import { pathRound } from "d3-path";

import { canvasOf } from "../../plot/canvas-pen.js";
import { colorOf, markerPath } from "../../plot/palette.js";
import type { Box, Path, Point } from "../../plot/path.js";
import {
  type Lettering,
  type Marker,
  Pen,
  type Setting,
  type Stroke,
  type Theme,
} from "../../plot/pen.js";

type Attributes = Record<string, string | number | undefined>;

const ANCHORS = { left: undefined, center: "middle", right: "end" };

function rounded(value: number): number {
  return Number(value.toFixed(3));
}

export function svgElement(tag: string, attributes: Attributes = {}): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined)
      element.setAttribute(name, String(typeof value === "number" ? rounded(value) : value));
  }
  return element;
}

function dataOf(path: Path): string {
  return path.start + String(path.trace(pathRound(2)));
}

function unlessOpaque(alpha = 1): number | undefined {
  return alpha < 1 ? alpha : undefined;
}

/** It builds elements, and so never writes a user's text as markup. */
export class SvgPen extends Pen {
  private clipCount = 0;
  private readonly ruler = document.createElement("canvas").getContext("2d");

  constructor(
    private parent: SVGElement,
    theme: Theme,
  ) {
    super(theme);
  }

  add(element: Element): void {
    this.parent.append(element);
  }

  within({ origin, turn, scale, clip, alpha }: Setting, draw: () => void): void {
    const transform = [
      origin && `translate(${rounded(origin.x)} ${rounded(origin.y)})`,
      turn && `rotate(${turn})`,
      scale && `scale(${scale})`,
    ].filter(Boolean);
    const group = svgElement("g", {
      transform: transform.join(" ") || undefined,
      opacity: unlessOpaque(alpha),
    });
    if (clip) {
      const outline = svgElement("clipPath", { id: `clip-${++this.clipCount}` });
      outline.append(svgElement("path", { d: dataOf(clip) }));
      group.append(outline);
      group.setAttribute("clip-path", `url(#${outline.id})`);
    }
    const outer = this.parent;
    this.parent = group;
    draw();
    this.parent = outer;
    if (group.childElementCount > (clip ? 1 : 0)) this.add(group);
  }

  stroke(path: Path, { color, width = 1, dash, alpha }: Stroke): void {
    const look = {
      stroke: color,
      "stroke-width": width,
      "stroke-dasharray": dash?.join(" ") || undefined,
    };
    this.addPath(dataOf(path), { fill: "none", ...look, opacity: unlessOpaque(alpha) });
  }

  fill(path: Path, color: string, alpha?: number): void {
    this.addPath(dataOf(path), { fill: color, opacity: unlessOpaque(alpha) });
  }

  box({ x, y, width, height }: Box, color: string): void {
    const corner = { x: x + Math.min(0, width), y: y + Math.min(0, height) };
    this.add(
      svgElement("rect", {
        ...corner,
        width: Math.abs(width),
        height: Math.abs(height),
        fill: color,
      }),
    );
  }

  image(
    image: ImageData | HTMLCanvasElement,
    { x, y, width, height }: Box,
    isSmooth: boolean,
  ): void {
    const style = isSmooth ? undefined : "image-rendering:pixelated";
    const element = svgElement("image", {
      x,
      y,
      width,
      height,
      preserveAspectRatio: "none",
      style,
    });
    const canvas = image instanceof ImageData ? canvasOf(image) : image;
    // Office programs know only the older name of this attribute.
    element.setAttributeNS("http://www.w3.org/1999/xlink", "xlink:href", canvas.toDataURL());
    this.add(element);
  }

  marker({ label, radius, rim }: Marker): (at: Point, alpha: number) => void {
    const look = {
      fill: colorOf(label),
      stroke: rim,
      "stroke-width": radius / 2.5,
      "paint-order": "stroke",
    };
    const outline = markerPath(label, radius);
    return ({ x, y }, alpha) => {
      const transform = `translate(${rounded(x)} ${rounded(y)})`;
      this.addPath(outline, { transform, ...look, opacity: unlessOpaque(alpha) });
    };
  }

  protected write(
    text: string,
    { x, y }: Point,
    { color, size, weight, align, halo }: Lettering,
  ): void {
    if (text.trim() === "") return;
    const element = svgElement("text", {
      // Not every program that opens SVG can centre a line by its baseline's name.
      ...{ x, y: y + 0.35 * size, fill: color, "font-size": size },
      ...{ "font-weight": weight === 400 ? undefined : weight, "text-anchor": ANCHORS[align] },
      ...(halo && { stroke: this.theme.paper, "stroke-width": 3, "paint-order": "stroke" }),
    });
    element.textContent = text;
    this.add(element);
  }

  protected widthOf(text: string, font: string): number {
    if (!this.ruler) return 0;
    this.ruler.font = font;
    return this.ruler.measureText(text).width;
  }

  private addPath(outline: string, attributes: Attributes): void {
    if (outline !== "") this.add(svgElement("path", { d: outline, ...attributes }));
  }
}
