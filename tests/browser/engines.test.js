// Firefox and WebKitGTK, each where it is installed. The flows run in the page, and need no driver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { otherEngines } from "../../scripts/lib/browser.js";
import { serve } from "../support/browser.js";
import { gp } from "../support/library.js";
import { seededResults } from "../support/seeded-results.js";

const source = (name) => readFileSync(new URL(`../support/${name}`, import.meta.url));
const pages = {
  "/flows.html": `<!doctype html><meta charset="utf-8"><goldpan-lab style="width: 1200px"></goldpan-lab>
    <script src="/site/goldpan.js"></script><script type="module" src="/flows.js"></script>`,
  "/flows.js": source("flows.js"),
  "/seeded-results.js": source("seeded-results.js"),
};

const { firefox, webkit } = otherEngines();
const ENGINES = {
  Firefox: firefox && {
    command(url, home) {
      // It then reaches no host but the test's own.
      writeFileSync(join(home, "user.js"), 'user_pref("network.dns.disabled", true);');
      return [firefox, "--headless", "--no-remote", "--profile", home, url];
    },
  },
  WebKitGTK: webkit && { command: (url) => ["xvfb-run", "-a", webkit, url] },
};

for (const [name, engine] of Object.entries(ENGINES)) {
  const options = { skip: !engine && `${name} is not installed`, timeout: 180_000 };
  test(`the main flows pass in ${name}, and a seed gives Node's results`, options, async (t) => {
    let onPost;
    const reported = new Promise((resolve) => (onPost = resolve));
    const home = mkdtempSync(join(tmpdir(), "goldpan-engine-"));
    const [program, ...args] = engine.command(`${await serve({ pages, onPost })}/flows.html`, home);
    const env = { ...process.env, HOME: home };
    const browser = spawn(program, args, { env, detached: true, stdio: "ignore" });
    t.after(async () => {
      process.kill(-browser.pid);
      await rm(home, { recursive: true, maxRetries: 10 });
    });
    const { faults, passed, results } = JSON.parse(await reported);
    assert.deepEqual(faults, [], `after ${passed.join(", ")}`);
    assert.deepEqual(results, await seededResults(gp));
  });
}
