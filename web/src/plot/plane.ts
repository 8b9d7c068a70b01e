import { scaleLinear, type ScaleLinear, scaleUtc } from "d3-scale";
import type { ZoomTransform } from "d3-zoom";

import type { Size } from "../base/use-size.js";
import type { Namer } from "../datasets/names.js";
import type { Range } from "../state/state.js";
import { formatDate, formatExact } from "../texts/format.js";
import type { Axis } from "./axis.js";
import { type Box, type Point, rectangle } from "./path.js";
import { type Pen, roughWidth } from "./pen.js";

interface Tick {
  value: number;
  label: string;
}

const TICK_SIZE = 11;
const WIDEST_TICK = 84;

function ticksOf({ column, domain, isWhole }: Axis, count: number, nameOf: Namer): Tick[] {
  if (!column) return [];
  if (column.kind === "nominal") {
    const every = Math.ceil(column.levels.length / (3 * count));
    return column.levels.flatMap((level, value) =>
      value % every ? [] : { value, label: nameOf(level) },
    );
  }
  if (column.mark === "date") {
    const dates = scaleUtc(domain, [0, 1]).ticks(count / 2);
    return dates.map((date) => ({ value: date.getTime(), label: formatDate(date.getTime()) }));
  }
  return scaleLinear(domain, [0, 1])
    .ticks(count)
    .filter((value) => !isWhole || Number.isInteger(value))
    .map((value) => ({ value, label: formatExact(value) }));
}

function titleOf({ column }: Axis, nameOf: Namer): string {
  if (!column) return "";
  return (
    nameOf(column.name) + (column.kind === "numeric" && column.unit ? ` (${column.unit})` : "")
  );
}

function widestOf(ticks: Tick[]): number {
  return Math.max(0, ...ticks.map(({ label }) => roughWidth(label, TICK_SIZE)));
}

/** A part of both axes. */
export interface Portion {
  x: Range;
  y: Range;
}

/** The plot's area within its canvas, and the mapping between data and pixels. */
export class Plane {
  readonly box: Box;
  readonly toX: ScaleLinear<number, number>;
  readonly toY: ScaleLinear<number, number>;
  private readonly yTicks: Tick[];
  private seenRows: number[] | undefined;

  constructor(
    readonly x: Axis,
    readonly y: Axis,
    private readonly size: Size,
    private readonly nameOf: Namer,
    private readonly unzoomed?: Plane,
  ) {
    const height = Math.max(1, size.height - 52);
    this.yTicks = ticksOf(y, Math.max(3, height / 80), nameOf);
    const left = 36 + Math.ceil(Math.min(WIDEST_TICK, widestOf(this.yTicks)));
    this.box = { x: left, y: 8, width: Math.max(1, size.width - left - 14), height };
    this.toX = scaleLinear(x.domain, [left, left + this.box.width]);
    this.toY = scaleLinear(y.domain, [8 + height, 8]);
  }

  zoomedBy(transform: ZoomTransform): Plane {
    if (transform.k === 1) return this;
    const x = { ...this.x, domain: transform.rescaleX(this.toX).domain() as Range };
    const y = { ...this.y, domain: transform.rescaleY(this.toY).domain() as Range };
    return new Plane(x, y, this.size, this.nameOf, this);
  }

  /** Where the whole of both axes lies, which is beyond the box once the user has zoomed. */
  get whole(): Box {
    return this.unzoomed ? this.boxOf(this.unzoomed.x.domain, this.unzoomed.y.domain) : this.box;
  }

  /** What the user has zoomed in on. */
  get portion(): Portion | undefined {
    return this.unzoomed && { x: this.x.domain, y: this.y.domain };
  }

  /** The rows in that portion. */
  get rowsInPortion(): readonly number[] | undefined {
    if (!this.unzoomed || this.seenRows) return this.seenRows;
    const isOn = ({ positions, domain }: Axis, row: number): boolean =>
      positions[row] >= domain[0] && positions[row] <= domain[1];
    this.seenRows = [];
    for (let row = 0; row < this.x.positions.length; row++) {
      if (isOn(this.x, row) && isOn(this.y, row)) this.seenRows.push(row);
    }
    return this.seenRows;
  }

  /** The same for two planes whose axes look the same. */
  get signature(): string {
    const looks = [this.x, this.y].map((axis) => [
      axis.domain,
      titleOf(axis, this.nameOf),
      ticksOf(axis, 5, this.nameOf),
    ]);
    return JSON.stringify(looks);
  }

  pixelOf([x, y]: Range): Point {
    return { x: this.toX(x), y: this.toY(y) };
  }

  spotAt({ x, y }: Point): Range {
    return [this.toX.invert(x), this.toY.invert(y)];
  }

  /** Undefined if the row lacks a value on either axis. */
  pixelOfRow(row: number): Point | undefined {
    const spot: Range = [this.x.positions[row], this.y.positions[row]];
    return spot.every(Number.isFinite) ? this.pixelOf(spot) : undefined;
  }

  boxOf(xs: Range, ys: Range): Box {
    const corner = this.pixelOf([xs[0], ys[1]]);
    return { ...corner, width: this.toX(xs[1]) - corner.x, height: this.toY(ys[0]) - corner.y };
  }

  /** The rows within reach of a pixel, nearest first. */
  rowsNear(point: Point, reach: number): number[] {
    const [x, y] = this.spotAt(point);
    const perX = this.box.width / (this.x.domain[1] - this.x.domain[0]);
    const perY = this.box.height / (this.y.domain[1] - this.y.domain[0]);
    const found: [row: number, square: number][] = [];
    for (let row = 0; row < this.x.positions.length; row++) {
      const square =
        ((this.x.positions[row] - x) * perX) ** 2 + ((this.y.positions[row] - y) * perY) ** 2;
      if (square <= reach ** 2) found.push([row, square]);
    }
    return found.sort((a, b) => a[1] - b[1]).map(([row]) => row);
  }

  drawAxes(pen: Pen): void {
    const { box, nameOf } = this;
    const { muted, rule } = pen.theme;
    const bottom = box.y + box.height;
    const label = { color: muted, size: TICK_SIZE };
    const spacing = Math.max(80, 1.6 * widestOf(ticksOf(this.x, 5, nameOf)));
    const xTicks = ticksOf(this.x, Math.max(2, box.width / spacing), nameOf);
    for (const tick of xTicks) {
      const x = this.toX(tick.value);
      pen.line(
        [
          { x, y: bottom },
          { x, y: bottom + 4 },
        ],
        { color: muted },
      );
      pen.text(
        tick.label,
        { x, y: bottom + 14 },
        { ...label, align: "center", room: box.width / xTicks.length },
      );
    }
    for (const tick of this.yTicks) {
      const y = this.toY(tick.value);
      pen.line(
        [
          { x: box.x - 4, y },
          { x: box.x, y },
        ],
        { color: muted },
      );
      pen.text(tick.label, { x: box.x - 8, y }, { ...label, align: "right", room: WIDEST_TICK });
    }
    this.drawCellWalls(pen);
    pen.stroke(
      rectangle({
        ...box,
        x: box.x - 0.5,
        y: box.y - 0.5,
        width: box.width + 1,
        height: box.height + 1,
      }),
      { color: rule },
    );

    const title = { size: 12.5, weight: 500, align: "center" } as const;
    pen.text(
      titleOf(this.x, nameOf),
      { x: box.x + box.width / 2, y: bottom + 34 },
      { ...title, room: box.width },
    );
    pen.within({ origin: { x: 14, y: box.y + box.height / 2 }, turn: -90 }, () => {
      pen.text(titleOf(this.y, nameOf), { x: 0, y: 0 }, { ...title, room: box.height });
    });
  }

  private drawCellWalls(pen: Pen): void {
    const wallsOf = ({ column }: Axis): number[] =>
      column?.kind === "nominal" && column.levels.length <= 40
        ? column.levels.slice(1).map((_, level) => level + 0.5)
        : [];
    const wall = { color: pen.theme.muted, alpha: 0.35 };
    for (const x of wallsOf(this.x))
      pen.line(
        this.y.domain.map((y) => this.pixelOf([x, y])),
        wall,
      );
    for (const y of wallsOf(this.y))
      pen.line(
        this.x.domain.map((x) => this.pixelOf([x, y])),
        wall,
      );
  }
}
