import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { EFFORT } from "./effort.js";

/** One Python serves every case, as its imports take longer than most of them. */
export function startNativePeers(python) {
  const env = { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" };
  // The peer gets the best kernel that its BLAS has for this processor.
  delete env.OPENBLAS_CORETYPE;
  delete env.OPENBLAS_L2_SIZE;
  const script = fileURLToPath(new URL("peers/serve.py", import.meta.url));
  const server = spawn(python, ["-B", script], { env, stdio: ["pipe", "pipe", "inherit"] });
  const replies = createInterface(server.stdout)[Symbol.asyncIterator]();

  async function time({ spec, table, bytes }) {
    const folder = mkdtempSync(join(tmpdir(), "goldpan-bench-"));
    const columns = table?.columns ?? [];
    const cells = columns.map(({ values }) => Buffer.from(Float64Array.from(values).buffer));
    const heads = columns.map(({ name, kind }) => ({ name, kind }));
    writeFileSync(join(folder, "case.json"), JSON.stringify({ ...spec, ...EFFORT, heads }));
    writeFileSync(join(folder, "input"), bytes ?? Buffer.concat(cells));
    server.stdin.write(`${folder}\n`);
    await replies.next();
    const { answer, ...cost } = JSON.parse(readFileSync(join(folder, "peer.json")));
    rmSync(folder, { recursive: true });
    return { ...cost, answer: Float64Array.from(answer) };
  }
  return { time, stop: () => server.stdin.end() };
}
