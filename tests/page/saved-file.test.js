import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import crc32 from "crc-32";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

import { entriesOf, openLink } from "../../web/src/state/link.js";
import { openWork, saveWork } from "../../web/src/state/saved-file.js";
import { LINKS } from "../support/links.js";
import { seeded } from "../support/random.js";

globalThis.navigator ??= { language: "en" };

const stateOf = (link) => openLink(entriesOf(link)).state;
const own = (name) => ({
  kind: "own",
  name,
  table: {
    rowCount: 3,
    columns: [
      { kind: "numeric", name: "values", values: Float64Array.of(0.1, NaN, -0), unit: "cm" },
      { kind: "nominal", name: "类", values: Int32Array.of(-1, 1, 0), levels: ["<b>", "table"] },
    ],
    notes: [],
  },
});
const node = {
  name: "rain",
  states: ["yes", "no"],
  parents: [],
  table: Float64Array.of(0.25, 0.75),
};
const FULL = {
  ...stateOf("#algorithm=bagging&estimator.maxDepth=2&samples=1,2;3&costs=0,1,5,0&step=2&lang=zh"),
  data: own("mine.csv"),
  testTable: own("test.csv"),
  network: { kind: "own", name: "net", nodes: [node] },
  evidence: [["rain", [0.8, 0.2]]],
};

/** With its checksum made good, so that only what it says can be at fault. */
function edited(change) {
  const files = unzipSync(saveWork(FULL));
  const index = JSON.parse(strFromU8(files["goldpan.json"]));
  change(index, files);
  files["goldpan.json"] = strToU8(JSON.stringify(index));
  const names = Object.keys(files)
    .filter((name) => name !== "checksum")
    .sort();
  files.checksum = strToU8(String(crc32.buf(Buffer.concat(names.map((name) => files[name])))));
  return zipSync(files);
}

test("any state opens again as it was saved", () => {
  for (const state of [FULL, ...LINKS.map(stateOf)])
    assert.deepEqual(openWork(saveWork(state)), state);
});

test("the user's other files are not in it", () => {
  const files = unzipSync(saveWork({ ...stateOf(""), shelf: [own("secret.csv")] }));
  assert.deepEqual(Object.keys(files), ["goldpan.json", "checksum"]);
  assert.doesNotMatch(strFromU8(files["goldpan.json"]), /secret/);
});

test("a file that version 1 saved opens whole", () => {
  assert.deepEqual(
    openWork(readFileSync(new URL("../stored/work-1.goldpan", import.meta.url))),
    FULL,
  );
});

test("a newer, cut, edited or swollen file is refused", () => {
  assert.throws(() => openWork(edited((index) => (index.version = 2))), /newer/);
  assert.equal(openWork(edited(({ state }) => (state.seed = 5))).seed, 5);
  const bytes = saveWork(FULL);
  for (const length of [0, 3, 100, bytes.length - 30])
    assert.throws(() => openWork(bytes.slice(0, length)), /cut short/);
  for (const change of [
    ({ state }) => (state.classify.algorithm = "k-means"),
    ({ state }) => (state.data = { kind: "shape", id: "moons", size: 1e9, noise: 0 }),
    ({ state }) => state.data.columns[1].levels.pop(),
    ({ state }) => state.data.columns.push(state.data.columns[0]),
    (_, files) => (files["0.f64"] = files["0.f64"].slice(8)),
  ])
    assert.throws(() => openWork(edited(change)), /changed/);
  const random = seeded(1);
  const swollen = Buffer.from(zipSync({ noise: new Uint8Array(1e6).map(() => random.below(256)) }));
  swollen.writeUInt32LE(9e8, swollen.lastIndexOf("PK\x01\x02") + 24);
  assert.throws(() => openWork(swollen), /unpacks to more/);
});

test("a file with any byte changed is refused, or opens as it was saved", () => {
  const random = seeded(2);
  for (let round = 0; round < 300; round++) {
    const bytes = saveWork(FULL);
    bytes[random.below(bytes.length)] ^= 1 + random.below(255);
    let opened;
    try {
      opened = openWork(bytes);
    } catch (refusal) {
      assert.ok(refusal.phrase, refusal);
      continue;
    }
    assert.deepEqual(opened, FULL);
  }
});
