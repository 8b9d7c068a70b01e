import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { type CallOptions, type ColumnSummary, findColumn, type Projection } from "goldpan";

import type { Tab } from "../../../app/app.js";
import { library } from "../../../base/library.js";
import { PAUSE_MILLISECONDS, Task, type TaskStatus } from "../../../base/task.js";
import { type DataView, isDataView } from "../../../state/data-views.js";
import { tableLabOf } from "../../../state/state.js";
import type { Store } from "../../../state/store.js";
import type { Scene } from "../scene.js";
import type { Workbench } from "../workbench.js";

const FIRST_COLUMNS = 24;

export interface Summaries {
  scene: Scene;
  /** Of the first columns of the table as it was given. */
  summaries: ColumnSummary[];
}

export interface Components extends Projection {
  scene: Scene;
  features: string[];
}

export function numericFeatures({ given, available }: Scene): string[] {
  return available.filter((name) => findColumn(given, name)?.kind === "numeric");
}

async function summarize(
  { scene, count }: { scene: Scene; count: number },
  options: CallOptions,
): Promise<Summaries> {
  const columns = scene.given.columns.slice(0, count).map(({ name }) => name);
  const settings = { columns, target: scene.classes?.name, ...options };
  return { scene, summaries: await (await library()).summarize(scene.given, settings) };
}

async function project(
  { scene, isScaled }: { scene: Scene; isScaled: boolean },
  options: CallOptions,
): Promise<Components> {
  const features = numericFeatures(scene);
  const settings = { features, scale: isScaled ? "standard" : "none", ...options } as const;
  return { scene, features, ...(await (await library()).project(scene.given, settings)) };
}

/** The work behind the Table tab, each part of which waits until its view is on show. */
export class Insights {
  readonly view: ReadonlySignal<DataView | undefined>;
  readonly columnCount = signal(FIRST_COLUMNS);
  readonly isScaled = signal(true);
  readonly summarizing: Task<Parameters<typeof summarize>[0], Summaries>;
  readonly projecting: Task<Parameters<typeof project>[0], Components>;
  readonly tasks: TaskStatus[];

  constructor(store: Store, { plainScene }: Workbench, tab: ReadonlySignal<Tab | undefined>) {
    this.view = computed(() => {
      const { lab, view } = store.state;
      const isOpen = lab === tableLabOf(store.state) && (tab.value ?? "table") === "table";
      return isOpen && isDataView(view) ? view : undefined;
    });
    const sceneFor = (view: DataView): Scene | undefined =>
      this.view.value === view ? plainScene.value : undefined;
    this.summarizing = new Task(() => {
      const scene = sceneFor("columns");
      return scene && { scene, count: this.columnCount.value };
    }, summarize);
    this.projecting = new Task(
      () => {
        const scene = sceneFor("components");
        const isPossible = scene && scene.given.rowCount > 1 && numericFeatures(scene).length > 1;
        return isPossible ? { scene, isScaled: this.isScaled.value } : undefined;
      },
      project,
      PAUSE_MILLISECONDS,
    );
    this.tasks = [this.summarizing, this.projecting];
  }
}
