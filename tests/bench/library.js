// Usage: node tests/bench/library.js PYTHON [words to pick cases by name]
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { load } from "goldpan";

import { cases } from "./cases.js";

const [python, ...words] = process.argv.slice(2);
const EFFORT = { leastRuns: 3, leastMilliseconds: 1000 };

const CLUSTERINGS = ["hierarchy", "k_means", "density", "mixture", "fuzzy"];
/** Each is a name, the goal for its geometric mean, and which cases it takes, by their spec and rows. */
const GROUPS = [
  ["regions of 2,000 points", 30, ({ kind }, rows) => kind === "regions" && rows === 2000],
  ["tables of 10,000 rows or more", 4, ({ trainingRows }) => trainingRows >= 10_000],
  [
    "clustering 5,000 rows or more",
    8,
    ({ kind }, rows) => CLUSTERINGS.includes(kind) && rows >= 5000,
  ],
  ["network inference", 4, ({ kind }) => kind === "inference"],
  ["every row above", 10, () => true],
];

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

async function timeOurs(run) {
  const times = [];
  let answer;
  while (
    times.length < EFFORT.leastRuns ||
    times.reduce((a, b) => a + b) < EFFORT.leastMilliseconds
  ) {
    const start = performance.now();
    answer = await run();
    times.push(performance.now() - start);
  }
  return { time: median(times), answer };
}

function timePeer(spec, columns) {
  const folder = mkdtempSync(join(tmpdir(), "goldpan-bench-"));
  const arrays = Object.values(columns);
  const description = { ...spec, ...EFFORT, columnCount: arrays.length };
  writeFileSync(join(folder, "case.json"), JSON.stringify(description));
  writeFileSync(join(folder, "table.f64"), Buffer.concat(arrays.map((v) => Buffer.from(v.buffer))));
  const env = { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" };
  // The peer gets the best kernel that its BLAS has for this processor.
  delete env.OPENBLAS_CORETYPE;
  delete env.OPENBLAS_L2_SIZE;
  execFileSync(python, [fileURLToPath(new URL("peers.py", import.meta.url)), folder], { env });
  const times = JSON.parse(readFileSync(join(folder, "peer.json")));
  const answer = new Float64Array(Uint8Array.from(readFileSync(join(folder, "answer.f64"))).buffer);
  rmSync(folder, { recursive: true });
  return { time: median(times), answer };
}

const gp = await load({ workers: 1 });
const round = (number) => number.toFixed(number < 10 ? 1 : 0);
const results = [];
console.log(`${cpus()[0].model}, Node ${process.versions.node}, one thread each\n`);
console.log("| work | peer | peer, ms | Goldpan, ms | ratio | goal | answers |");
console.log("| --- | --- | --: | --: | --: | --: | --- |");
for (const { name, peer, prepare, goal, isAside } of cases) {
  if (!words.every((word) => name.includes(word))) continue;
  const { spec, columns, run, check } = await prepare(gp);
  const ours = await timeOurs(run);
  const theirs = timePeer(spec, columns);
  const { agrees, summary } = check(ours.answer, theirs.answer);
  const ratio = theirs.time / ours.time;
  const aim = goal ? `${goal}x${ratio < goal ? ", missed" : ""}` : "";
  const times = [theirs.time, ours.time].map(round);
  const answers = agrees ? summary : `DISAGREE: ${summary}`;
  console.log(`| ${[name, peer, ...times, `${round(ratio)}x`, aim, answers].join(" | ")} |`);
  if (!isAside) results.push({ ratio, spec, rows: Object.values(columns)[0].length });
  if (!agrees) process.exitCode = 1;
}
console.log("\n| work | geometric mean | goal | least |\n| --- | --: | --: | --: |");
for (const [name, goal, takes] of GROUPS) {
  const ratios = results.filter(({ spec, rows }) => takes(spec, rows)).map(({ ratio }) => ratio);
  if (ratios.length === 0) continue;
  const mean = Math.exp(
    ratios.reduce((total, ratio) => total + Math.log(ratio), 0) / ratios.length,
  );
  console.log(
    `| ${name} | ${round(mean)}x | ${goal}x${mean < goal ? ", missed" : ""} | ${round(Math.min(...ratios))}x |`,
  );
}
