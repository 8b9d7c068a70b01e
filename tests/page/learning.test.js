import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

// Here "goldpan" would mean the source, which has no module beside it.
import { load } from "../../dist/lib/node/index.js";
import { arcsAt } from "../../web/src/labs/bayes/learning/arcs.ts";
import { learningExplainers } from "../../web/src/labs/bayes/learning/explain.ts";
import { explain } from "../../web/src/steps/explanation.ts";

const gp = await load();

function workingOf(learnt, index) {
  const context = { ...learnt, nameOf: String, t: ({ en }) => en };
  const { title, blocks } = explain(learningExplainers, learnt.steps[index], context);
  return [title.en, ...blocks.flatMap((block) => block.working ?? [])]
    .join("\n")
    .replaceAll("\u00a0", " ");
}

test("each score's arithmetic is written out", async () => {
  const table = await gp.table({ a: [..."ppapaapapa"], b: [..."apapappapa"] });
  const working = async (score, index = 1) =>
    workingOf(
      await gp.learnNetwork(table, { params: { search: "k2", score }, trace: true }),
      index,
    );
  // ln 900 = 6.802, ln 2772 = 7.927, and 8 ln 0.8 + 2 ln 0.2 = −5.004.
  assert.match(await working("k2"), /^Add a → b\nGain = −6.802 − \(−7.927\) = 1.125/);
  assert.ok((await working("k2")).includes("ln(1! 1! 4! / 6!) + ln(1! 4! 1! / 6!)\n= −6.802"));
  assert.ok((await working("bic")).includes("1 ln(1/5)) − 2/2 × ln 10\n= −5.004 − 2.303 = −7.307"));
  assert.ok(
    (await working("bdeu")).includes("ln(Γ(0.25 + 4) / Γ(0.25)) − ln(Γ(0.5 + 5) / Γ(0.5))"),
  );
  assert.ok((await working("k2", 3)).includes("P(b = p | a = p)\n= (4 + 1) / (5 + 1 × 2) = 0.714"));
});

test("every step is explained, and playing them back gives the learnt arcs", async () => {
  const [names, ...rows] = JSON.parse(readFileSync("web/src/datasets/tables/penguins.json"));
  const penguins = await gp.table(
    Object.fromEntries(names.map((name, i) => [name, rows.map((row) => row[i])])),
  );
  for (const params of [
    ...["naive", "tan", "k2"].map((search) => ({ search })),
    ...["bic", "bdeu", "k2"].map((score) => ({ search: "hill-climbing", score, fromNaive: false })),
  ]) {
    const learnt = await gp.learnNetwork(penguins, { target: "species", params, trace: true });
    const { nodes, steps } = learnt;
    steps.forEach((_, index) => {
      assert.doesNotMatch(workingOf(learnt, index), /NaN|undefined|Infinity/);
    });
    assert.deepEqual(
      new Set(
        arcsAt(steps, steps.length - 1).arcs.map((arc) => arc.map((end) => nodes[end].name).join()),
      ),
      new Set(nodes.flatMap(({ name, parents }) => parents.map((parent) => `${parent},${name}`))),
    );
  }
});

test("a reversed arc is named as it then points, and a removed one is gone", () => {
  const made = (kind, from, to) => ({
    code: "learning.climb",
    details: { choice: { isMade: true, moves: [{ kind, from, to }] } },
  });
  const start = { code: "learning.start", details: { arcs: [0, 1] } };
  const steps = [start, made("reverse", 0, 1), made("remove", 1, 0)];
  assert.deepEqual(arcsAt(steps, 1), {
    arcs: [[1, 0]],
    changed: { arc: [1, 0], kind: "reverse" },
    node: 0,
  });
  assert.deepEqual(arcsAt(steps, 2), {
    arcs: [],
    changed: { arc: [1, 0], kind: "remove" },
    node: 0,
  });
});
