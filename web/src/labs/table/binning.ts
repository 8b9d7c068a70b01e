import type { ReadonlySignal } from "@preact/signals";
import { type Binning, type CallOptions, findColumn } from "goldpan";

import { library } from "../../base/library.js";
import { Task } from "../../base/task.js";
import { axisOf } from "../../plot/axis.js";
import type { Store } from "../../state/store.js";
import type { Scene } from "./scene.js";

export interface Binned {
  plain: Scene;
  scene: Scene;
}

/** Its features become categories, so that the picture and the steps show what the model saw. */
async function binScene(
  { plain, binning }: { plain: Scene; binning: Binning },
  options: CallOptions,
): Promise<Binned> {
  const table = await (
    await library()
  ).bin(plain.table, { ...binning, features: plain.available, ...options });
  const [x, y] = (["x", "y"] as const).map((side) => {
    const column = findColumn(table, plain[side].column?.name ?? "");
    return column?.kind === "nominal" ? axisOf(column, side, table.rowCount) : plain[side];
  });
  const scene = { ...plain, table, binning: { ...binning, table: plain.table }, isFixed: true };
  return { plain, scene: { ...scene, x: { ...x, column: x.column ?? plain.x.column }, y } };
}

export function binningTask(
  store: Store,
  scene: ReadonlySignal<Scene | undefined>,
): Task<{ plain: Scene; binning: Binning }, Binned> {
  const [method, count, lab] = [store.field("binning"), store.field("bins"), store.field("lab")];
  return new Task(() => {
    if (method.value === "none" || lab.value === "bayes" || lab.value === "lessons")
      return undefined;
    const plain = scene.value;
    const binning = { method: method.value, count: count.value };
    return plain && !plain.isDistances ? { plain, binning } : undefined;
  }, binScene);
}
