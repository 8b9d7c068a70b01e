import assert from "node:assert/strict";
import { test } from "node:test";

import katex from "katex";
import { marked } from "marked";

import { hasScript, scriptFor } from "../../web/src/export/python/script.js";
import { latexOf } from "../../web/src/export/solution/latex.js";
import { markdownOf } from "../../web/src/export/solution/markdown.js";
import { OPENING_SCORING } from "../../web/src/state/scoring.js";
import { seeded } from "../support/random.js";
import { sceneOn } from "../support/scenes.js";

test("working becomes the LaTeX that one would type", () => {
  assert.equal(
    latexOf("Gini = 1 − (3/10)² ≤ 6/10"),
    String.raw`\text{Gini} = 1 - \left(\frac{3}{10}\right)^{2} \le \frac{6}{10}`,
  );
  assert.equal(
    latexOf("√(x₁² + 1.5e−7) × 40%").trim(),
    String.raw`\sqrt{x_{1}^{2} + 1.5\times 10^{-7}} \times 40\%`,
  );
  assert.equal(latexOf("P(色泽 | home owner)"), String.raw`P(\text{色泽} \vert \text{home owner})`);
});

const PIECES = [
  ..."\\{}$%&#_^~`*<>[]()|'\"²₁√ α1/@中\n",
  "√(",
  "<img src=x>",
  "[a](http://b.c)",
  "\\input{x}",
  "www.a.com",
  "1. ",
  "&lt;",
  "ⁿ",
  "é",
  "😀",
];

test("whatever a name holds, its LaTeX parses and its Markdown stays text", () => {
  const random = seeded(4);
  for (let round = 0; round < 500; round++) {
    const text = Array.from({ length: 1 + random.below(7) }, () => random.pick(PIECES)).join("");
    katex.renderToString(latexOf(text), { strict: false });
    const grid = { head: ["a", text], lines: [{ cells: [text, "b"] }] };
    const sections = [{ heading: text, passages: [{ text }, { grid }, { working: [text] }] }];
    const html = marked.parse(markdownOf({ title: text, sections }));
    const tags = html.match(/(?<=<)\w+/g).filter((tag) => !["p", "em"].includes(tag));
    assert.deepEqual(
      tags,
      ["h1", "h2", "table", "thead", "tr", "th", "th", "tbody", "tr", "td", "td"],
      text,
    );
  }
});

const table = {
  rowCount: 2,
  columns: [
    { name: 'x"\nimport os', kind: "numeric", values: Float64Array.of(0.5, NaN) },
    { name: "c", kind: "nominal", values: Int32Array.of(0, 1), levels: ['"""', "\\"] },
  ],
  notes: [],
};
const jobFor = (algorithm, params) => ({
  ...{
    algorithm,
    params,
    lab: "classify",
    scene: sceneOn(table, "c"),
    features: [table.columns[0].name],
  },
  ...{ scale: "standard", impute: "median", seed: 7 },
});
const scriptOf = (...jobs) => scriptFor({ ...OPENING_SCORING, jobs }, ({ en }) => en);

test("a script has the set-up under scikit-learn's names, and the data as text", () => {
  const script = scriptOf(jobFor("knn", { nNeighbors: 3, metric: "manhattan" }));
  assert.match(
    script,
    /KNeighborsClassifier\(\s+n_neighbors=3,\s+weights="uniform",\s+metric="manhattan"/,
  );
  assert.match(script, /make_pipeline\(StandardScaler\(\), SimpleImputer\(strategy="median"\)\)/);
  assert.ok(script.includes(String.raw`FEATURES = ["x\"\nimport os"]`));
  assert.ok(script.includes(String.raw`[0.5, "\"\"\""],${"\n"}[NaN, "\\"]`));
});

test("a script names what scikit-learn lacks", () => {
  assert.equal(hasScript([jobFor("ripper", {}), jobFor("bagging", { estimator: "id3" })]), false);
  const script = scriptOf(jobFor("cart", { minGain: 0.1 }), jobFor("c45", {}));
  assert.match(script, /^# - .*minGain/m);
  assert.match(script, /^# - It lacks .*c45/m);
});
