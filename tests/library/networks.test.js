import assert from "node:assert/strict";
import { test } from "node:test";

import { corpusFile, corpusJson, needsCorpus } from "../support/corpus.js";
import { assertClose, assertRefused, codesOf, gp } from "../support/library.js";
import { seeded } from "../support/random.js";

const bif = (
  wetTable,
  rainTable = "table 0.2, 0.8;",
) => `network garden { property url = http://example.org/a; }
variable rain { type discrete [ 2 ] { yes, no }; } // a remark
variable wet { type discrete [ 2 ] { very wet, dry }; }
probability ( rain ) { ${rainTable} }
probability ( wet | rain ) { ${wetTable} }`;
const ROWS = "(yes) 1, 0; (no) 0.25, 0.75;";

for (const [form, table] of Object.entries({
  "rows in order": ROWS,
  "rows in another order": "(no) 0.25, 0.75; (yes) 1, 0;",
  "a flat table, in which the child varies slowest": "table 1 0.25 0 0.75;",
  "a property": `property see = http://example.org/b;\n${ROWS}`,
  "a default row": "/* otherwise */ default 0.25 0.75; (yes) 1 0;",
})) {
  test(`reads BIF with ${form}`, async () => {
    const network = await gp.readNetwork(Buffer.from(bif(table)), { name: "garden.bif" });
    // P(wet) = 0.2 x 1 + 0.8 x 0.25 = 0.4, half of it with rain.
    const { marginals, evidenceProbability } = await network.query({ wet: "very wet" });
    assertClose([evidenceProbability, marginals.rain.yes, marginals.wet.dry], [0.4, 0.5, 0], 1e-12);
  });
}

test("takes likelihoods as a finding", async () => {
  const network = await gp.readNetwork(bif(ROWS));
  const { marginals, evidenceProbability } = await network.query({ rain: [0.8, 0.2] });
  assertClose([marginals.rain.yes, evidenceProbability], [0.5, 0.32], 1e-12);
});

test("refuses bad evidence, and goes on working", async () => {
  const network = await gp.readNetwork(bif(ROWS));
  await assertRefused(network.query({ snow: "yes" }), "unknown-node", "snow");
  await assertRefused(network.query({ rain: "maybe" }), "unknown-state", "maybe", "yes");
  await assertRefused(network.query({ rain: [1, -1] }), "bad-finding", "rain");
  await assertRefused(
    network.query({ rain: "yes", wet: "dry" }),
    "impossible-evidence",
    "rain",
    "wet",
  );
  assert.equal((await network.query()).evidenceProbability, 1);
});

test("rescales a rounded row with a note, and refuses other faults by name", async () => {
  const read = (...parts) => gp.readNetwork(bif(...parts));
  assert.deepEqual(codesOf((await read(ROWS, "table 0.333, 0.666;")).notes), ["rows-rescaled"]);
  await assertRefused(read("(yes) 1, 0; (no) 0.5, 0.4;"), "bad-probabilities", "wet", "(no)");
  await assertRefused(read("(yes) 1, 0;"), "missing-probabilities", "wet", "(no)");
  await assertRefused(read(`${ROWS} (no) 1, 0;`), "repeated-name", "wet (no)");
  await assertRefused(read("table 1, 0;"), "bad-table-size", "wet");
  await assertRefused(read("(yes) 1, zero;"), "bif-syntax", "Line 5", "zero");
  const loop = bif(ROWS, "table 1 1 0 0;").replace("( rain )", "( rain | wet )");
  await assertRefused(gp.readNetwork(loop), "network-cycle", "rain → wet");
});

test("a damaged file gives a network or a clear error", async () => {
  const random = seeded(4);
  const whole = bif(ROWS);
  for (let round = 0; round < 400; round++) {
    const at = random.below(whole.length);
    const text =
      whole.slice(0, at) + random.pick([...'{}()|;,"/ 9']) + whole.slice(at + random.below(30));
    await gp.readNetwork(text).then(
      async (network) => assert.equal((await network.query()).evidenceProbability, 1),
      (error) => assert.notEqual(error.code, "internal", text),
    );
  }
});

test("lays a graph out with its arcs pointing down", async () => {
  const boxes = Array.from({ length: 3 }, () => ({ width: 40, height: 20 }));
  const { centers } = await gp.layOut({
    boxes,
    arcs: [
      [2, 0],
      [2, 1],
    ],
  });
  assert.ok(centers[2].y < centers[0].y && Math.abs(centers[0].x - centers[1].x) >= 40);
});

test("refuses to lay out an arc to no box", async () => {
  const graph = { boxes: [{ width: 40, height: 20 }], arcs: [[0, 1]] };
  await assertRefused(gp.layOut(graph), "bad-option", "graph");
});

test("lays a large graph out in a patch, with no box on another", async () => {
  const random = seeded(8);
  const boxes = Array.from({ length: 150 }, () => ({
    width: 120,
    height: 66 + 19 * random.below(4),
  }));
  const arcs = boxes.slice(1).map((_, index) => [random.below(index + 1), index + 1]);
  const { width, height, centers } = await gp.layOut({ boxes, arcs });
  assert.ok(width < 2 * height && height < 2 * width);
  centers.forEach((a, i) =>
    centers.slice(0, i).forEach((b, j) => {
      assert.ok(
        Math.abs(a.x - b.x) >= 120 || 2 * Math.abs(a.y - b.y) >= boxes[i].height + boxes[j].height,
      );
    }),
  );
});

test("the corpus's BIF files give pyAgrum's posteriors", needsCorpus, async () => {
  const all = corpusJson("networks/expected.json");
  all["child.bif"] = all["bnlearn-child.net"];
  for (const [name, expected] of Object.entries(all).filter(([file]) => file.endsWith(".bif"))) {
    const network = await gp.readNetwork(corpusFile(`networks/${name}`), { name });
    const { marginals, evidenceProbability } = await network.query(expected.evidence);
    assert.equal(Object.keys(marginals).length, expected.nodes);
    assertClose(evidenceProbability / expected.evidenceProbability, 1, 1e-4);
    for (const [node, states] of Object.entries(expected.marginals)) {
      assertClose(
        Object.keys(states).map((s) => marginals[node][s]),
        Object.values(states),
        1e-5,
      );
    }
  }
});

test("the corpus's older BIF dialects are read", needsCorpus, async () => {
  const prior = async (name) =>
    (await (await gp.readNetwork(corpusFile(`networks/${name}`))).query()).marginals;
  // 0.15 x 0.6 + 0.85 x 0.05, and 0.5 x 0.5 + 0.5 x 0.1.
  assertClose((await prior("javabayes-dog-problem.bif")).light_on.true, 0.1325, 1e-12);
  assertClose((await prior("agrum-WaterSprinkler.bif")).s[1], 0.3, 1e-12);
});
