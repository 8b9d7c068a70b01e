import assert from "node:assert/strict";
import { test } from "node:test";

import * as edits from "../../web/src/labs/table/data/cell-edits.js";
import { rowOrder } from "../../web/src/labs/table/data/row-order.js";
import { removePoints } from "../../web/src/labs/table/edits.js";
import { openingState } from "../../web/src/state/state.js";
import { Store } from "../../web/src/state/store.js";
import { sceneOn } from "../support/scenes.js";

globalThis.navigator ??= { language: "en" };

const height = {
  name: "height",
  kind: "numeric",
  values: Float64Array.of(3, NaN, 1, 3),
  unit: "m",
};
const kind = {
  name: "kind",
  kind: "nominal",
  values: Int32Array.of(0, 1, -1, 1),
  levels: ["b10", "b9"],
};
const empty = { name: "empty", kind: "numeric", values: new Float64Array(4).fill(NaN) };
const scene = sceneOn({ rowCount: 4, columns: [height, empty, kind], notes: [] }, "kind");
const columnsAfter = ({ patch }) => patch.data.table.columns;
const typed = (column, row, text, nameOf = String) =>
  edits.setCell(scene, column, row, text, nameOf);

test("a number can be typed as people type it, and a word among numbers is refused", () => {
  for (const text of ["2.5", " ２，５ ", "2.5 m", "5/2"])
    assert.equal(columnsAfter(typed(height, 1, text))[0].values[1], 2.5, text);
  assert.equal(columnsAfter(typed(height, 0, ""))[0].values[0], NaN);
  assert.match(typed(height, 1, "tall").refusal.en, /“tall” is not a number/);
  assert.deepEqual([...height.values], [3, NaN, 1, 3]);
});

test("a word makes an empty column nominal, and a category goes with its last row", () => {
  assert.deepEqual(columnsAfter(typed(empty, 2, "oak"))[1], {
    name: "empty",
    kind: "nominal",
    levels: ["oak"],
    values: Int32Array.of(-1, -1, 0, -1),
  });
  assert.deepEqual(columnsAfter(typed(kind, 0, "B9"))[2], {
    ...kind,
    levels: ["b9"],
    values: Int32Array.of(0, 0, -1, 0),
  });
  assert.equal(
    columnsAfter(typed(kind, 2, "九", (name) => (name === "b9" ? "九" : name)))[2].values[2],
    1,
  );
});

test("a column keeps its role under a new name, and loses it when deleted", () => {
  const state = { ...openingState(), without: ["empty"] };
  assert.equal(edits.renameColumn(scene, state, kind, "class").patch.target, "class");
  assert.deepEqual(edits.renameColumn(scene, state, empty, "none").patch.without, ["none"]);
  assert.match(edits.renameColumn(scene, state, kind, "height").refusal.en, /Another column/);
  assert.equal(edits.removeColumn(scene, state, height).patch.x, null);
});

test("a column changes its kind only if no cell is lost", () => {
  const [nominal] = columnsAfter(edits.setKind(scene, height, String));
  assert.deepEqual(
    [nominal.levels, [...nominal.values]],
    [
      ["1", "3"],
      [1, -1, 0, 1],
    ],
  );
  const other = sceneOn({ rowCount: 4, columns: [nominal, kind], notes: [] }, "kind");
  assert.deepEqual(columnsAfter(edits.setKind(other, nominal, String))[0].values, height.values);
  assert.match(edits.setKind(scene, kind, String).refusal.en, /“b10” is not a number/);
});

test("rows sort stably, by number or by name, with the missing last", () => {
  assert.deepEqual([...rowOrder(height, false, String, "en")], [2, 0, 3, 1]);
  assert.deepEqual([...rowOrder(height, true, String, "en")], [0, 3, 2, 1]);
  assert.deepEqual([...rowOrder(kind, false, String, "en")], [1, 3, 0, 2]);
});

test("pasted cells fill in from the chosen one, add rows, and are all or nothing", () => {
  const paste = (text) => edits.pasteCells(scene, height, [3], text, String);
  const [heights, others] = columnsAfter(paste("7\t1\r\n8\tNA\r\n"));
  assert.deepEqual([...heights.values], [3, NaN, 1, 7, 8]);
  assert.deepEqual([...others.values], [NaN, NaN, NaN, 1, NaN]);
  assert.match(paste("7\ntall").refusal.en, /“tall”/);
  assert.match(paste("1\t2\t3\t4").refusal.en, /do not fit/);
});

test("a class of whole numbers takes no fraction", () => {
  const coded = sceneOn({ rowCount: 4, columns: [kind, height], notes: [] }, "height");
  assert.match(edits.setCell(coded, height, 0, "0.5", String).refusal.en, /whole numbers/);
  assert.equal(columnsAfter(edits.setCell(coded, height, 0, "2", String))[1].values[0], 2);
});

test("a deleted row takes its hand-made fold with it", () => {
  const { testing } = removePoints(scene, [1], { testing: { folds: [1, 2, 3, 4] } });
  assert.deepEqual(testing.folds, [1, 3, 4]);
});

test("opening a file again keeps the edited copy", () => {
  const store = new Store({ ...openingState(), data: scene.source });
  store.edit(typed(height, 0, "9").patch);
  store.edit({ data: scene.source });
  const [kept] = store.state.shelf;
  assert.deepEqual([kept.name, kept.table.columns[0].values[0]], ["mine ✎", 9]);
});

test("a table goes on the shelf with its class and its axes", () => {
  const setUp = { target: "kind", x: "height" };
  const store = new Store({ ...openingState(), data: scene.source, ...setUp });
  store.edit({ data: openingState().data, target: null, x: null });
  const { target, x } = store.state.shelf[0].setUp;
  assert.deepEqual({ target, x }, setUp);
});
