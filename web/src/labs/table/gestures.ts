import type { App } from "../../app/app.js";
import { valueAlong, valueAt } from "../../plot/axis.js";
import { contains, type Point } from "../../plot/path.js";
import type { Plane } from "../../plot/plane.js";
import { countOnShow, radiusFor } from "../../plot/points.js";
import { addPoint, movePoint, removePoints } from "./edits.js";
import { cellsAt, givenCenters, spotOfCells } from "./given-centers.js";
import type { Scene } from "./scene.js";

/** In CSS pixels. */
export const ERASER_RADIUS = 16;
const GRAB_RADIUS = 14;
const BRUSH_SPACING = 16;
const LEAST_DRAG = 4;
/** Among more, a finger would take hold of some point wherever it landed. */
const MOST_ROWS_FOR_A_FINGER = 1000;

const GESTURE = "plot";

function isNear(a: Point, b: Point): boolean {
  return Math.hypot(a.x - b.x, a.y - b.y) < LEAST_DRAG;
}

/** What pressing and dragging in the plot does, whether by pointer or by keyboard. */
export class Gestures {
  private drag: ((point: Point, plane: Plane, scene: Scene) => void) | undefined;

  /** Where a pan began. With Move, a drag from an empty spot of a zoomed plot is the view's. */
  private panStart: Point | undefined;

  constructor(private readonly app: App) {}

  get isActive(): boolean {
    return this.drag !== undefined;
  }

  get isPanning(): boolean {
    return this.panStart !== undefined;
  }

  press(point: Point, plane: Plane, isTouch = false): void {
    this.panStart = undefined;
    if (!contains(plane.box, point)) return;
    const tool = this.app.workbench.tool.value;
    // In a zoomed plot the gaps between markers are for panning.
    const reach = plane.portion ? radiusFor(plane) + 1 : GRAB_RADIUS;
    const mayGrab = tool === "move" && !(isTouch && countOnShow(plane) > MOST_ROWS_FOR_A_FINGER);
    const grabbed = mayGrab ? plane.rowsNear(point, reach).at(0) : undefined;
    if (grabbed !== undefined) {
      this.drag = this.mover(grabbed, point, plane);
      return;
    }
    if (tool === "move" && plane.portion) {
      this.panStart = point;
      return;
    }
    if (tool === "ask" && this.app.lab.value === "cluster") {
      this.pick(plane.rowsNear(point, GRAB_RADIUS).at(0));
      return;
    }
    if (tool === "center") this.drag = this.centerMover(point, plane);
    else if (tool === "paint") this.drag = this.brush();
    else this.drag = tool === "erase" ? this.erase : this.ask;
    this.moveTo(point, plane);
  }

  moveTo(point: Point, plane: Plane): void {
    const { scene, cursor, pointedRow } = this.app.workbench;
    if (scene.value) this.drag?.(point, plane, scene.value);
    const isInside = contains(plane.box, point);
    cursor.value = isInside ? plane.spotAt(point) : undefined;
    pointedRow.value =
      isInside && !this.isActive ? plane.rowsNear(point, GRAB_RADIUS).at(0) : undefined;
  }

  /** A pan that ends where it began was a click, which asks. */
  release(point?: Point, plane?: Plane): void {
    if (point && plane && this.panStart && isNear(point, this.panStart)) this.ask(point, plane);
    this.drag = this.panStart = undefined;
    this.app.store.endGesture();
  }

  /** The finger turned out to be the first of a pinch, or to be scrolling. */
  abandon(): void {
    this.app.store.abandon(GESTURE);
    this.release();
  }

  leave(): void {
    this.app.workbench.cursor.value = undefined;
    this.app.workbench.pointedRow.value = undefined;
  }

  private mover(row: number, start: Point, startPlane: Plane): Gestures["drag"] {
    // The point keeps its place under the pointer, and does not jump to it.
    const home = startPlane.pixelOfRow(row) ?? start;
    let hasMoved = false;
    return ({ x, y }, plane, scene) => {
      hasMoved ||= !isNear({ x, y }, start);
      if (!hasMoved) return;
      const spot = plane.spotAt({ x: x + home.x - start.x, y: y + home.y - start.y });
      if (row < scene.table.rowCount) this.app.store.edit(movePoint(scene, row, spot), GESTURE);
    };
  }

  /** A third row starts a new pair, and an empty spot clears it. */
  private pick(row: number | undefined): void {
    const { store } = this.app;
    const kept =
      store.state.pair.length === 1 && store.state.pair[0] !== row ? store.state.pair : [];
    store.look({ pair: row === undefined ? [] : [...kept, row] });
  }

  /** Takes hold of a starting centre, or adds one. */
  private centerMover(start: Point, startPlane: Plane): Gestures["drag"] {
    const { workbench } = this.app;
    const job = workbench.job.value;
    if (!job) return undefined;
    const given = givenCenters(job);
    const held = given.findIndex((center) => {
      const { x, y } = startPlane.pixelOf(spotOfCells(job, center));
      return Math.hypot(x - start.x, y - start.y) <= GRAB_RADIUS;
    });
    return (point, plane) => {
      const init = Object.assign([...given], {
        [held < 0 ? given.length : held]: cellsAt(job, plane.spotAt(point)),
      });
      workbench.setParams("cluster", { init }, GESTURE);
    };
  }

  private brush(): Gestures["drag"] {
    let last: Point | undefined;
    return (point, plane, scene) => {
      if (!contains(plane.box, point)) return;
      if (last && Math.hypot(point.x - last.x, point.y - last.y) < BRUSH_SPACING) return;
      last = point;
      this.app.store.edit(addPoint(scene, plane.spotAt(point), this.brushTarget(scene)), GESTURE);
    };
  }

  private brushTarget({ lab, form, range }: Scene): string | undefined {
    const { brushClass, brushShare } = this.app.workbench;
    if (form === "surface" && range) return String(valueAlong(range, brushShare.value));
    return lab === "classify" ? brushClass.value : undefined;
  }

  private readonly erase = (point: Point, plane: Plane, scene: Scene): void => {
    const isOnShow = (row: number): boolean => contains(plane.box, plane.pixelOfRow(row) ?? point);
    const rows = plane.rowsNear(point, ERASER_RADIUS).filter(isOnShow);
    if (rows.length > 0)
      this.app.store.edit(removePoints(scene, rows, this.app.store.state), GESTURE);
  };

  private readonly ask = (point: Point, plane: Plane): void => {
    const { store, workbench } = this.app;
    const scene = workbench.scene.value;
    if (!scene) return;
    const [x, y] = plane.spotAt(point);
    // What was typed for the other features stays.
    const replaced = [...scene.shown, ...(scene.words?.texts ?? [])];
    store.look({
      ask: [valueAt(plane.x, x), valueAt(plane.y, y)],
      query: store.state.query.filter(([column]) => !replaced.includes(column)),
    });
  };
}
