// What must hold for every algorithm in the catalog. The cases follow from its declaration.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { assertSound, fit, forEachEntry, run } from "../support/entries.js";
import { assertClose, assertRefused, codesOf, distanceTable, gp } from "../support/library.js";
import { cloudColumns, seeded } from "../support/random.js";

const target = "label";
const random = seeded(1);
const numbers = cloudColumns({ rows: 80, columns: 3 });
const mixed = await gp.table({
  ...numbers,
  f2: numbers.f2.map((value) => (random.below(10) === 0 ? NaN : value)),
  colour: Array.from(numbers.label, () => random.pick(["red", "green", "blue", null])),
});

const distances = await distanceTable(mixed, target);

const nativeProgram = fileURLToPath(new URL("../../build/native/native_results", import.meta.url));
const native = JSON.parse(execFileSync(nativeProgram, { maxBuffer: Infinity }));

function nativeTable(task) {
  const columns = native.columns.map(({ values, levelCount }, index) =>
    levelCount === 0
      ? { name: `f${index}`, kind: "numeric", values: Float64Array.from(values, (v) => v ?? NaN) }
      : {
          name: `f${index}`,
          kind: "nominal",
          values: Int32Array.from(values, (level) => level ?? -1),
          levels: Array.from({ length: levelCount }, (_, level) => `level ${level}`),
        },
  );
  const values = Float64Array.from(task === "regress" ? native.targets : native.labels);
  columns.push({ name: target, kind: "numeric", values });
  return { rowCount: native.labels.length, columns, notes: [] };
}

function illegalValues({ kind, range, itemRange, nullable }) {
  const anywhere = [
    {},
    ...(kind === "numbers" ? [] : [[]]),
    ...(kind === "flag" ? [] : [true]),
    ...(nullable ? [] : [null]),
  ];
  if (kind === "learner") return [...anywhere, 3];
  if (kind === "rows") return [...anywhere, 3, [1], [[]], [[0]], [[1.5]]];
  if (kind === "numbers") return [...anywhere, "3", [NaN], [[1]], [itemRange[0] - 1]];
  if (!range) return [...anywhere, 1, "no such choice"];
  const fraction = kind === "integer" ? [range[0] + 0.5] : [];
  const beyond = range.map((end, side) => end + (2 * side - 1) * Math.max(1, Math.abs(end) / 1e12));
  return [...anywhere, ...fraction, "3", NaN, Infinity, ...beyond];
}

function legalValues({ kind, choices, slider = [], nullable }, task) {
  if (kind === "flag") return [true, false];
  if (kind === "rows") return [[[1, 2, 2, 9], [5]]];
  if (kind === "numbers") return [...choices, 1, ...(nullable ? [null] : [])];
  if (kind === "learner")
    return gp.algorithms.filter(({ tasks }) => tasks.includes(task)).map(({ id }) => id);
  return [...choices, ...slider, ...(nullable ? [null] : [])];
}

const DEGENERATE = {
  "one row": { x: [1], label: [0] },
  "one class": { x: [1, 2, 3], label: [0, 0, 0] },
  "equal rows": { x: [5, 5, 5, 5], y: ["u", "u", "u", "u"], label: [0, 1, 0, 1] },
  "a constant column": { x: [7, 7, 7], y: [1, 2, 3], label: [0, 1, 1] },
  "a column all missing": { x: [null, null, null], y: [1, 2, 3], label: [0, 1, 1] },
  "a missing class": { x: [1, 2, 3], label: [0, null, 1] },
  "more columns than rows": cloudColumns({ rows: 3, columns: 40 }),
};

function sharedContract({ id, parameters: declared, steps }, task) {
  const parameters = declared.filter((parameter) => (parameter.task ?? task) === task);
  const solves = task === "regress" && parameters.some(({ name }) => name === "tol");

  test("refuses each illegal parameter value, naming the parameter", async () => {
    await assertRefused(run(id, task, mixed, { params: { nope: 1 } }), "unknown-parameter", "nope");
    for (const parameter of parameters) {
      for (const value of illegalValues(parameter)) {
        const params = { [parameter.name]: value };
        await assertRefused(run(id, task, mixed, { params }), "bad-parameter", parameter.name);
      }
    }
  });

  test("runs at every choice and at both ends of every slider", async () => {
    assertSound(await run(id, task, mixed), mixed);
    for (const parameter of parameters) {
      for (const value of legalValues(parameter, task)) {
        const { appliesWhen: when } = parameter;
        const decider = parameters.find(({ name }) => name === when?.parameter);
        const params = {
          ...(decider && { [when.parameter]: when.values[0] }),
          [parameter.name]: value,
        };
        assertSound(
          await run(id, task, value === "precomputed" ? distances : mixed, { params }),
          mixed,
        );
      }
    }
  });

  for (const [name, columns] of Object.entries(DEGENERATE)) {
    test(`takes a table with ${name}`, async () => {
      const table = await gp.table(columns);
      assertSound(await run(id, task, table, { scale: "standard" }), table);
    });
  }

  test("refuses a table with no rows", async () => {
    await assertRefused(run(id, task, await gp.table({ x: [], label: [] })), "no-rows");
  });

  test("gives the same result for the same seed, traced or not", async () => {
    const plain = await run(id, task, mixed, { seed: 9 });
    const traced = await run(id, task, mixed, { seed: 9, trace: true });
    assert.deepEqual(await run(id, task, mixed, { seed: 9 }), plain);
    assert.deepEqual({ ...traced, steps: undefined }, plain);
    assert.ok(traced.steps.length > 0);
    assert.ok(codesOf(traced.steps).every((code) => steps.includes(code)));
  });

  test("is not moved by an offset or a change of unit", async () => {
    const labelsAfter = async (change) => {
      const { f0, f1, label } = numbers;
      const table = await gp.table({ f0: f0.map(change), f1: f1.map(change), label });
      const { result } = await run(id, task, table, { scale: "standard" });
      return result.labels ?? result.values;
    };
    const expected = await labelsAfter((value) => value);
    // The offset rounds the cells themselves, in their seventh digit, and a solver stops at its third.
    assertClose(await labelsAfter((value) => value + 1.7e9), expected, solves ? 1e-2 : 1e-5);
    assertClose(await labelsAfter((value) => value * 1e-9), expected, solves ? 1e-2 : 1e-9);
  });

  test("agrees with the native build", async () => {
    const { result } = await run(id, task, nativeTable(task), {
      seed: native.seed,
      scale: "standard",
    });
    for (const [name, expected] of Object.entries(native[task][id])) {
      if (!["params", "preprocessor"].includes(name))
        assertClose(result[name], expected, 1e-9, name);
    }
  });
}

async function assertRegionsEqualPredictions(model, view) {
  const { x, y, width, height, columns, at } = view;
  const cell = (name, position) => {
    const { levels } = model.features.find((feature) => feature.name === name);
    return levels ? levels[Math.round(position)] : position;
  };
  const pixels = Array.from({ length: width * height }, (_, pixel) => ({
    ...at,
    [columns[0]]: cell(columns[0], x[0] + (((pixel % width) + 0.5) * (x[1] - x[0])) / width),
    [columns[1]]: cell(
      columns[1],
      y[1] - ((Math.floor(pixel / width) + 0.5) * (y[1] - y[0])) / height,
    ),
  }));
  const queries = Object.keys(at).map((name) => [name, pixels.map((pixel) => pixel[name])]);
  const { labels, probabilities, values } = await model.predict(
    await gp.table(Object.fromEntries(queries)),
  );
  if (values) return assertClose((await model.regions(view)).values, values, 1e-9);
  const picture = await model.regions({ ...view, confidence: true });
  assert.deepEqual(picture.labels, labels);
  assert.deepEqual((await model.regions(view)).labels, labels);
  const shares = Array.from(
    labels,
    (label, row) => probabilities[row * model.classes.length + label],
  );
  return assertClose(picture.confidence, shares, 1e-6);
}

function modelContract({ id }, task) {
  test("draws regions that equal its predictions, on numeric and nominal axes", async () => {
    const model = await fit(id, task, mixed, { scale: "min-max" });
    const at = { f0: 0.5, f1: -1, f2: 0.25, colour: "green" };
    const view = { x: [-4, 5], y: [-3, 4], width: 61, height: 47, at };
    await assertRegionsEqualPredictions(model, { ...view, columns: ["f2", "f0"] });
    await assertRegionsEqualPredictions(model, {
      ...view,
      columns: ["colour", "f1"],
      x: [-0.5, 2.5],
    });
  });

  test("answers soundly far from the training rows", async () => {
    const model = await fit(id, task, mixed);
    const far = await gp.table({
      f0: [1e12, -1e50],
      f1: [0, 1e20],
      f2: [0, 0],
      colour: ["red", "red"],
    });
    assertSound({ result: await model.predict(far) }, far);
  });

  test("still predicts after another call is cancelled", async () => {
    const model = await fit(id, task, mixed);
    const expected = await model.predict(mixed);
    const controller = new AbortController();
    const doomed = fit(id, task, mixed, { signal: controller.signal });
    const waiting = model.predict(mixed);
    controller.abort();
    await assertRefused(doomed, "cancelled");
    assert.deepEqual(await waiting, expected);
    assert.deepEqual(await model.predict(mixed), expected);
  });
}

forEachEntry((algorithm, task) => {
  sharedContract(algorithm, task);
  if (task !== "cluster") modelContract(algorithm, task);
});
