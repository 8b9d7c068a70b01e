// Usage: node tests/bench/library.js PYTHON [words to pick cases by name]
import { fork } from "node:child_process";
import { cpus } from "node:os";

import { load } from "goldpan";

import { browserPeers } from "./browser-peers/index.js";
import { cases } from "./cases.js";
import { median } from "./effort.js";
import { startNativePeers } from "./native-peers.js";
import { detailsOf, reportOn } from "./report.js";

const [python, ...words] = process.argv.slice(2);

function timeInNode(name, side) {
  return new Promise((resolve, reject) => {
    fork(new URL("time-case.js", import.meta.url), [name, side], { serialization: "advanced" })
      .on("message", resolve)
      .on("close", () => reject(new Error(`${name} failed`)));
  });
}

const costOf = ({ times, kilobytes }) => ({ time: median(times), megabytes: kilobytes / 1000 });

const gp = await load({ workers: 1 });
const nativePeers = startNativePeers(python);

async function resultOf(wanted) {
  const { name, peer, prepare, tenth } = wanted;
  const prepared = await prepare(gp);
  const { spec, table, check } = prepared;
  const ours = await timeInNode(name, "ours");
  const theirs =
    peer && (await (browserPeers[peer] ? timeInNode(name, "peer") : nativePeers.time(prepared)));
  return {
    ...wanted,
    spec,
    rows: spec.trainingRows ?? table?.rowCount,
    width: table?.columns.length - 1,
    ours: costOf(ours),
    theirs: theirs && costOf(theirs),
    tenth: tenth && costOf(await timeInNode(name, "tenth")),
    agreement: theirs && check(ours.answer, theirs.answer),
  };
}

const results = [];
for (const wanted of cases.filter(({ name }) => words.every((word) => name.includes(word)))) {
  results.push(await resultOf(wanted));
  console.error(detailsOf(results.at(-1)).join(" | "));
}
nativePeers.stop();
console.log(`\n${cpus()[0].model}, Node ${process.versions.node}\n\n${reportOn(results)}`);
if (results.some(({ agreement }) => agreement?.agrees === false)) process.exitCode = 1;
