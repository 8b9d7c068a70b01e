import { computed, type ReadonlySignal } from "@preact/signals";
import { max, mean } from "d3-array";
import type { CallOptions, Column, Table } from "goldpan";

import { library } from "../../base/library.js";
import { Task, type TaskStatus } from "../../base/task.js";
import type { Size } from "../../base/use-size.js";
import { imageSizeOf } from "../../datasets/images.js";
import type { Workbench } from "../table/workbench.js";

/** The regressors of scikit-learn's face completion, so that its errors can be checked. */
export const COMPLETERS = [
  ["extra-trees", { nEstimators: 10, maxFeatures: 32 }],
  ["knn", {}],
  ["linear-regression", {}],
  ["ridge", { alphas: [0.1, 1, 10] }],
] as const;

const TESTED_SHARE = 0.25;

export interface Images extends Size {
  /** A column for each pixel, from 0 to 1. */
  pixels: Column[];
  /** The first so many pixels are the upper half. */
  knownCount: number;
  /** The first so many images train the models, and the rest test them. */
  trainingCount: number;
  testCount: number;
}

export interface Completion {
  images: Images;
  /** Test images by hidden pixels. */
  values: Float64Array;
  error: number;
}

function imagesIn(table: Table): Images | undefined {
  const size = imageSizeOf(table);
  if (!size || table.rowCount < 2) return undefined;
  const columns = table.columns.slice(0, size.width * size.height);
  const brightest = max(columns, ({ values }) => max(values)) || 1;
  const testCount = Math.ceil(TESTED_SHARE * table.rowCount);
  return {
    ...size,
    pixels: columns.map(({ name, values }) => ({
      name,
      kind: "numeric",
      values: Float64Array.from(values, (grey) => grey / brightest),
    })),
    knownCount: size.width * Math.ceil(size.height / 2),
    trainingCount: table.rowCount - testCount,
    testCount,
  };
}

function rowsOf(columns: Column[], start: number, count: number): Table {
  const part = columns.map(
    (column) => ({ ...column, values: column.values.slice(start, start + count) }) as Column,
  );
  return { rowCount: count, columns: part, notes: [] };
}

async function complete(
  {
    images,
    seed,
    completer: [algorithm, given],
  }: { images: Images; seed: number; completer: (typeof COMPLETERS)[number] },
  options: CallOptions,
): Promise<Completion> {
  const { pixels, knownCount, trainingCount, testCount } = images;
  const names = pixels.map(({ name }) => name);
  const [features, target] = [names.slice(0, knownCount), names.slice(knownCount)];
  const params =
    "maxFeatures" in given
      ? { ...given, maxFeatures: Math.min(given.maxFeatures, knownCount) }
      : given;
  const model = await (
    await library()
  ).fitRegressor(algorithm, rowsOf(pixels, 0, trainingCount), {
    target,
    features,
    params,
    seed,
    ...options,
  });
  const { values } = await model.predict(rowsOf(pixels, trainingCount, testCount), options);
  const truthAt = (at: number): number =>
    pixels[knownCount + (at % target.length)].values[
      trainingCount + Math.floor(at / target.length)
    ];
  return { images, values, error: mean(values, (value, at) => (value - truthAt(at)) ** 2) ?? 0 };
}

/** In Regress, a table of images has its lower halves predicted from its upper ones. */
export class CompletionLab {
  readonly images: ReadonlySignal<Images | undefined>;
  /** One for each completer. */
  readonly completing: Task<Parameters<typeof complete>[0], Completion>[];
  readonly tasks: TaskStatus[];

  constructor({ job }: Workbench) {
    const table = computed(() =>
      job.value?.lab === "regress" ? job.value.scene.table : undefined,
    );
    const seed = computed(() => job.value?.seed ?? 0);
    this.images = computed(() => table.value && imagesIn(table.value));
    this.completing = COMPLETERS.map(
      (completer) =>
        new Task(
          () => this.images.value && { images: this.images.value, seed: seed.value, completer },
          complete,
        ),
    );
    this.tasks = this.completing;
  }
}
