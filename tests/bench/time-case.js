// Times one side of one case. It is a process of its own, so that its peak memory is that case's.
import { load } from "goldpan";

import { cases } from "./cases.js";
import { EFFORT } from "./effort.js";

const [name, side] = process.argv.slice(2);
const { prepare, tenth, peer } = cases.find((each) => each.name === name);
const { run, spec, table } = await (side === "tenth" ? tenth : prepare)(await load({ workers: 1 }));

async function peerWork() {
  const { browserPeers } = await import("./browser-peers/index.js");
  const columns = table?.columns.map(({ values }) => Array.from(values)) ?? [[]];
  const y = columns.pop();
  const x = y.map((_, row) => columns.map((values) => values[row]));
  return browserPeers[peer](spec, x, y);
}

const work = side === "peer" ? await peerWork() : run;
const peakBefore = process.resourceUsage().maxRSS;
const times = [];
let [answer, kilobytes, total] = [undefined, undefined, 0];
while (
  total < EFFORT.mostMilliseconds &&
  (times.length < EFFORT.leastRuns || total < EFFORT.leastMilliseconds)
) {
  const start = performance.now();
  answer = await work();
  times.push(performance.now() - start);
  total += times.at(-1);
  kilobytes ??= process.resourceUsage().maxRSS - peakBefore;
}
process.send({ times, kilobytes, answer: Float64Array.from(answer) }, () => process.exit());
