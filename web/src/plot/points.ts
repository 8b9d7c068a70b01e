import { range } from "d3-array";

import { blendedPixel, markerPath, pixelOf } from "./palette.js";
import { circle, contains, Path, type Point } from "./path.js";
import { type Pen, roughWidth } from "./pen.js";
import type { Plane } from "./plane.js";

/** Beyond this, markers would only hide each other, and are slow to draw. */
const MOST_MARKERS = 4000;
const MOST_NUMBERED = 24;
const FADED = 0.33;

export function countOnShow({ rowsInPortion, x }: Plane): number {
  return (rowsInPortion ?? x.positions).length;
}

function forEachOnShow(plane: Plane, visit: (row: number, pixel: Point) => void): void {
  for (const row of plane.rowsInPortion ?? range(plane.x.positions.length)) {
    const pixel = plane.pixelOfRow(row);
    if (pixel) visit(row, pixel);
  }
}

/** Smaller as the plot gets more crowded, in steps so that few sprites are needed. */
export function radiusFor(plane: Plane): number {
  const [count, { box }] = [countOnShow(plane), plane];
  const spacing = Math.sqrt((box.width * box.height) / Math.max(1, count));
  if (count > MOST_MARKERS) return 1.2;
  return Math.min(6, Math.max(2, Math.round(Math.sqrt(spacing) * 1.3) / 2));
}

function sizedRadius(usual: number, size = 0): number {
  return size === 0
    ? usual
    : Math.min(16, Math.max(1.5, Math.round(2 * usual * Math.sqrt(size)) / 2));
}

/** Straight into an image's pixels, which stays quick at a million rows. */
function drawDots(pen: Pen, plane: Plane, colorOfRow: (row: number) => number): void {
  const { box, x, y } = plane;
  const [width, height] = [Math.ceil(box.width), Math.ceil(box.height)];
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const perX = box.width / (x.domain[1] - x.domain[0]);
  const perY = box.height / (y.domain[1] - y.domain[0]);
  for (let row = 0; row < x.positions.length; row++) {
    const left = Math.round((x.positions[row] - x.domain[0]) * perX) - 1;
    const top = Math.round((y.domain[1] - y.positions[row]) * perY) - 1;
    if (!(left >= 0 && left < width - 1 && top >= 0 && top < height - 1)) continue;
    const at = top * width + left;
    pixels[at] = pixels[at + 1] = pixels[at + width] = pixels[at + width + 1] = colorOfRow(row);
  }
  pen.image(image, { ...box, width, height }, false);
}

/** Each number takes the first corner of its marker that is clear of the others. */
function numberRows(pen: Pen, plane: Plane, nameOf: (row: number) => string): void {
  const pixels = Array.from(plane.x.positions, (_, row) => plane.pixelOfRow(row));
  const taken = pixels.filter((pixel) => pixel !== undefined);
  pixels.forEach((pixel, row) => {
    if (!pixel) return;
    const corners = [
      [1, -1],
      [-1, -1],
      [1, 1],
      [-1, 1],
    ].map(([dx, dy]) => ({ x: pixel.x + 13 * dx, y: pixel.y + 11 * dy }));
    const isClear = ({ x, y }: Point): boolean =>
      contains(plane.box, { x: x + 6, y: y - 6 }) &&
      taken.every((other) => Math.hypot(other.x - x, other.y - y) > 15);
    const corner = corners.find(isClear) ?? corners[0];
    taken.push(corner);
    const name = nameOf(row);
    const shift =
      name.length > 2 ? Math.sign(corner.x - pixel.x) * (roughWidth(name, 11) / 2 - 6) : 0;
    pen.text(name, { x: corner.x + shift, y: corner.y }, { size: 11, align: "center" });
  });
}

interface Looks {
  /** Areas, where 1 is the usual one. A row of size 0 fades. */
  sizes?: ArrayLike<number>;
  /** Rows by labels, whose colours then blend. */
  memberships?: Float64Array;
  nameOf?: (row: number) => string;
}

/** Each has the shape of its likeliest label. */
function drawBlends(
  pen: Pen,
  plane: Plane,
  blendOf: (row: number) => number,
  labelOf: (row: number) => number,
): void {
  const radius = radiusFor(plane);
  forEachOnShow(plane, (row, origin) => {
    const blend = blendOf(row);
    const color = `rgb(${blend & 255},${(blend >> 8) & 255},${(blend >> 16) & 255})`;
    pen.within({ origin }, () => pen.fill(new Path(markerPath(labelOf(row), radius)), color));
  });
}

/** Rows are named while the table is small enough to work by hand. */
export function drawPoints(
  pen: Pen,
  plane: Plane,
  labels: ArrayLike<number> | undefined,
  { sizes, memberships, nameOf = (row) => String(row + 1) }: Looks = {},
): void {
  const rowCount = plane.x.positions.length;
  const labelOf = (row: number): number => labels?.[row] ?? -1;
  const isCrowded = countOnShow(plane) > MOST_MARKERS;
  const width = (memberships?.length ?? 0) / rowCount;
  if (memberships && Number.isInteger(width) && width > 0) {
    const blendOf = (row: number): number =>
      blendedPixel(memberships.subarray(row * width, (row + 1) * width));
    (isCrowded ? drawDots : drawBlends)(pen, plane, blendOf, labelOf);
    if (rowCount <= MOST_NUMBERED) numberRows(pen, plane, nameOf);
    return;
  }
  const opacityOf = (row: number): number => (sizes?.[row] === 0 ? FADED : 1);
  if (isCrowded) {
    drawDots(pen, plane, (row) => pixelOf(labelOf(row), opacityOf(row)));
    return;
  }
  const usual = radiusFor(plane);
  const known = new Map<number, ReturnType<Pen["marker"]>>();
  forEachOnShow(plane, (row, pixel) => {
    const radius = sizedRadius(usual, sizes?.[row]);
    const key = labelOf(row) * 100 + radius;
    // A shade would vanish on a surface of the same shade.
    const rim = labelOf(row) < -1 ? pen.theme.ink : pen.theme.paper;
    const stamp = known.get(key) ?? pen.marker({ label: labelOf(row), radius, rim });
    known.set(key, stamp);
    stamp(pixel, opacityOf(row));
  });
  if (rowCount <= MOST_NUMBERED) numberRows(pen, plane, nameOf);
}

/** Rings a few rows; of many, an even sample gives the same impression. */
export function ringRows(
  pen: Pen,
  plane: Plane,
  rows: ArrayLike<number>,
  color = pen.theme.ink,
  sizes?: ArrayLike<number>,
): void {
  const usual = radiusFor(plane);
  const rings = new Path();
  for (let i = 0; i < rows.length; i += Math.ceil(rows.length / 1500)) {
    const pixel = plane.pixelOfRow(rows[i]);
    if (pixel) circle(pixel, sizedRadius(usual, sizes?.[rows[i]]) * 1.4 + 1.5, rings);
  }
  pen.stroke(rings, { color, width: rows.length > 60 ? 0.8 : 1.4 });
}

export function drawCrosshair(pen: Pen, { x, y }: Point): void {
  const path = circle({ x, y }, 5, new Path(`M${x - 11} ${y}h6m10 0h6M${x} ${y - 11}v6m0 10v6`));
  pen.stroke(path, { color: pen.theme.paper, width: 4 });
  pen.stroke(path, { color: pen.theme.ink, width: 1.5 });
}
