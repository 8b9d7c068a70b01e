// Checks that pyAgrum reads what Goldpan writes, and gets the same posteriors. Run it after a build.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { NETWORK_FORMATS } from "goldpan";

import { inRoot } from "../../scripts/lib/paths.js";
import { ensurePeers } from "../../scripts/lib/peers.js";
import { awkwardNodes } from "../support/awkward-networks.js";
import { corpusFile, corpusJson, hasCorpus } from "../support/corpus.js";
import { assertClose, gp } from "../support/library.js";
import { seeded } from "../support/random.js";

/** pyAgrum chooses its reader by these. */
const EXTENSIONS = { bif: "bif", xmlbif: "bifxml", net: "net" };

const random = seeded(1);
const realNames = hasCorpus ? Object.keys(corpusJson("networks/expected.json")) : [];
const networks = await Promise.all([
  ...Array.from({ length: 200 }, () => gp.network(awkwardNodes(random))),
  ...realNames.map((name) => gp.readNetwork(corpusFile(`networks/${name}`))),
]);

const folder = mkdtempSync(join(tmpdir(), "goldpan-"));
const files = [];
for (const [index, network] of networks.entries()) {
  const last = network.nodes.at(-1);
  const { marginals } = await network.query({ [last.name]: last.states[0] });
  const ours = network.nodes.flatMap(({ name, states }) => states.map((s) => marginals[name][s]));
  for (const { id } of NETWORK_FORMATS) {
    const path = join(folder, `${index}.${EXTENSIONS[id]}`);
    writeFileSync(path, await gp.writeNetwork(network, id));
    files.push({ path, ours });
  }
}

const script = inRoot("tests/reference/read_networks.py");
const paths = files.map(({ path }) => path);
const theirs = JSON.parse(execFileSync(ensurePeers(), [script, ...paths], { maxBuffer: Infinity }));
// pyAgrum reads BIF and NET in single precision.
files.forEach(({ path, ours }, i) => assertClose(theirs[i].flat(), ours, 1e-6, path));
rmSync(folder, { recursive: true });
console.log(`pyAgrum agrees on ${files.length} files.`);
