// A part of the page as SVG. Canvases are drawn again with a pen that writes it; the words, boxes and
// drawings around them are copied from where the browser put them.
import { max, min } from "d3-array";

import { drawings } from "../../plot/layer.js";
import { type Box, rectangle } from "../../plot/path.js";
import { themeOf } from "../../plot/pen.js";
import { SvgPen, svgElement } from "./svg-pen.js";

const CONTROLS =
  ".caption, .segmented, .zoom-buttons, .work-status, .icon-button, .warning, .finders, .corner, .pager, .field, input, select";
const MARGIN = 10;
const SIDES = ["top", "right", "bottom", "left"] as const;
const SVG_STYLES = [
  ...["fill", "fill-opacity", "stroke", "stroke-width", "stroke-dasharray", "stroke-opacity"],
  ...["opacity", "font-size", "font-weight", "text-anchor", "paint-order", "visibility"],
];
/** XML has no way to write these. */
const NOT_XML = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

export interface Snapshot {
  svg: string;
  width: number;
  height: number;
}

function isClear(color: string): boolean {
  return /^rgba\(.*, 0\)$/.test(color);
}

/** With the style sheet's part in it written out. */
function standalone(svg: SVGSVGElement, { x, y, width, height }: Box): Element {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll("*")];
  [svg, ...svg.querySelectorAll("*")].forEach((element, place) => {
    const style = getComputedStyle(element);
    for (const name of ["class", "style", "tabindex"]) copies[place].removeAttribute(name);
    for (const name of SVG_STYLES) copies[place].setAttribute(name, style.getPropertyValue(name));
  });
  for (const [name, value] of Object.entries({ x, y, width, height, overflow: "visible" }))
    copy.setAttribute(name, String(value));
  return copy;
}

/** A text that runs over several lines is measured character by character. */
function linesOf(node: Text): { text: string; box: DOMRect }[] {
  const range = new Range();
  const boxOf = (start: number, end: number): DOMRect => {
    range.setStart(node, start);
    range.setEnd(node, end);
    return range.getBoundingClientRect();
  };
  const [first, last] = [node.data.search(/\S/), node.data.trimEnd().length];
  if (first < 0) return [];
  const starts = [first];
  if (boxOf(first, last).height > 1.5 * boxOf(first, first + 1).height) {
    for (const { index } of node.data.matchAll(/\S/gu)) {
      const line = starts[starts.length - 1];
      if (boxOf(index, index + 1).top > boxOf(line, line + 1).top + 2) starts.push(index);
    }
  }
  return starts.map((start, line) => {
    const text = node.data.slice(start, starts.at(line + 1)).trimEnd();
    return { text, box: boxOf(start, start + text.length) };
  });
}

class Copier {
  /** Of all that was drawn. */
  readonly boxes: Box[] = [];

  constructor(private readonly pen: SvgPen) {}

  copy(element: Element): void {
    const style = getComputedStyle(element);
    const isUnseen =
      style.display === "none" || style.visibility === "hidden" || style.clipPath !== "none";
    if (isUnseen || element.matches(CONTROLS)) return;
    const box = element.getBoundingClientRect();
    if (element instanceof SVGSVGElement) {
      this.pen.add(standalone(element, box));
      this.boxes.push(box);
      return;
    }
    this.copyFrame(style, box);
    if (element instanceof HTMLCanvasElement) this.copyCanvas(element, style, box);
    else if (style.overflowX !== "hidden") this.copyChildren(element, style);
    else this.copyClipped(element, style, box);
  }

  private copyClipped(element: Element, style: CSSStyleDeclaration, box: Box): void {
    const count = this.boxes.length;
    this.pen.clipped(box, () => this.copyChildren(element, style));
    if (this.boxes.splice(count).length > 0) this.boxes.push(box);
  }

  private copyChildren(
    element: Element,
    { color, fontSize, fontWeight }: CSSStyleDeclaration,
  ): void {
    const style = { color, size: Number.parseFloat(fontSize), weight: Number(fontWeight) };
    for (const child of element.childNodes) {
      if (child instanceof Element) this.copy(child);
      for (const { text, box } of child instanceof Text ? linesOf(child) : []) {
        this.pen.text(text, { x: box.x, y: box.y + box.height / 2 }, style);
        this.boxes.push(box);
      }
    }
  }

  private copyFrame(style: CSSStyleDeclaration, box: DOMRect): void {
    const outline = rectangle(box, Number.parseFloat(style.borderTopLeftRadius));
    if (!isClear(style.backgroundColor)) this.pen.fill(outline, style.backgroundColor);
    const corners = [
      { x: box.left, y: box.top },
      { x: box.right, y: box.top },
      { x: box.right, y: box.bottom },
      { x: box.left, y: box.bottom },
    ];
    const borders = SIDES.flatMap((side, place) => {
      const [width, color, kind] = ["width", "color", "style"].map((part) =>
        style.getPropertyValue(`border-${side}-${part}`),
      );
      const stroke = {
        color,
        width: Number.parseFloat(width),
        dash: kind === "dashed" ? [4, 3] : undefined,
      };
      return stroke.width > 0 && !isClear(color)
        ? { stroke, ends: [corners[place], corners[(place + 1) % 4]] }
        : [];
    });
    if (borders.length === SIDES.length) this.pen.stroke(outline, borders[0].stroke);
    else for (const { ends, stroke } of borders) this.pen.line(ends, stroke);
  }

  private copyCanvas(canvas: HTMLCanvasElement, style: CSSStyleDeclaration, box: Box): void {
    const draw = drawings.get(canvas);
    const clip = rectangle({ x: 0, y: 0, width: box.width, height: box.height });
    if (draw) this.pen.within({ origin: box, clip }, () => draw(this.pen));
    else this.pen.image(canvas, box, style.imageRendering !== "pixelated");
    this.boxes.push(box);
  }
}

/** What was drawn may fill less than its elements do, or run past them and be cut off. */
function frameAround(content: SVGElement, boxes: readonly Box[]): Box {
  const scratch = svgElement("svg", { width: 0, height: 0, display: "block" }) as SVGSVGElement;
  document.body.appendChild(scratch).append(content);
  const inked = scratch.getBBox();
  scratch.remove();
  const [[x, width], [y, height]] = (
    [
      ["x", "width"],
      ["y", "height"],
    ] as const
  ).map(([edge, size]) => {
    const start = Math.max(inked[edge], min(boxes, (box) => box[edge]) ?? 0);
    const end = Math.min(
      inked[edge] + inked[size],
      max(boxes, (box) => box[edge] + box[size]) ?? 0,
    );
    return [Math.floor(start) - MARGIN, Math.max(0, Math.ceil(end - start)) + 2 * MARGIN];
  });
  return { x, y, width, height };
}

/** It is on white, whatever the screen's scheme, as it is meant for paper. */
export function snapshotOf(element: Element): Snapshot {
  const page = element.closest(".page") ?? element;
  page.classList.add("on-paper");
  try {
    const theme = themeOf(page);
    const content = svgElement("g", { "font-family": theme.font, "stroke-linejoin": "round" });
    const copier = new Copier(new SvgPen(content, theme));
    copier.copy(element);
    const { x, y, width, height } = frameAround(content, copier.boxes);
    const root = svgElement("svg", { width, height, viewBox: [x, y, width, height].join(" ") });
    root.append(svgElement("rect", { x, y, width, height, fill: theme.paper }), content);
    return {
      svg: new XMLSerializer().serializeToString(root).replace(NOT_XML, "\uFFFD"),
      width,
      height,
    };
  } finally {
    page.classList.remove("on-paper");
  }
}

export function addressOf({ svg }: Pick<Snapshot, "svg">): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
