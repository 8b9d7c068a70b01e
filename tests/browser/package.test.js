// The tarball, installed outside the checkout, as its users have it.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

import { build } from "vite";

import { launch, open, serve } from "../support/browser.js";

const root = fileURLToPath(new URL("../../", import.meta.url));
const project = mkdtempSync(join(tmpdir(), "goldpan-"));
const browser = await launch();
after(async () => {
  await browser.close();
  rmSync(project, { recursive: true });
});
const run = (command, ...words) =>
  execFileSync(command, words, { cwd: project, encoding: "utf8", stdio: "pipe" });
const write = (name, text) => writeFileSync(join(project, name), text);

write("package.json", '{ "type": "module" }');
run("npm", "pack", "--ignore-scripts", root);
run(
  "npm",
  "install",
  "--offline",
  "--no-audit",
  `./${readdirSync(project).find((name) => name.endsWith(".tgz"))}`,
);
write(
  "program.ts",
  `import { load } from "goldpan";
  const gp = await load();
  const table = await gp.table({ x: [1, 2, 8, 9], kind: ["a", "a", "b", "b"] });
  const model = await gp.fitClassifier("cart", table, { target: "kind" });
  // @ts-expect-error There is no such parameter.
  export const wrong = () => gp.fitClassifier("cart", table, { target: "kind", params: { depth: 1 } });
  console.log((await model.predict(table)).labels.join(""));`,
);

test("the library works in Node, with its types", () => {
  run(
    join(root, "node_modules/.bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "program.ts",
  );
  assert.equal(run(process.execPath, "program.js"), "0011\n");
});

test("the library works in a Vite project", async (t) => {
  write("index.html", '<script type="module" src="program.ts"></script>');
  await build({ root: project, logLevel: "error" });
  const page = await browser.newPage();
  t.after(() => page.close());
  const logged = page.waitForEvent("console", (message) => message.type() === "log");
  await page.goto(await serve({ folder: join(project, "dist") }));
  assert.equal((await logged).text(), "0011");
});

test("the command serves the playground", async (t) => {
  const server = spawn(join(project, "node_modules/.bin/goldpan"), ["--port", "0"]);
  t.after(() => server.kill());
  const [line] = await once(server.stdout, "data");
  assert.equal(await (await open(t, browser, /http\S+/.exec(line)[0])).rowCount(), 150);
});

test(
  "an exported site opens with the network gone, and updates at the next reload",
  { timeout: 120_000 },
  async (t) => {
    run("npx", "--offline", "goldpan", "export", "course/lab");
    const network = { isDown: false };
    const host = await serve({ folder: join(project, "course"), network });
    const lab = await open(t, browser, `${host}/lab/`, { serviceWorkers: "allow" });
    const reload = async () => {
      await lab.page.reload();
      await lab.settled();
    };
    await lab.page.waitForFunction("navigator.serviceWorker.controller");
    network.isDown = true;
    await reload();
    await lab.drop("mine.csv", "a,b,kind\n1,1,low\n9,9,high\n");
    assert.equal(await lab.rowCount(), 2);
    await lab.follow("lesson=margins");
    await lab.shows("The widest street");

    const read = (name) => readFileSync(join(project, name), "utf8");
    const [, version] = /\?v=(\w+)/.exec(read("course/lab/index.html"));
    for (const name of readdirSync(join(project, "course/lab"), { recursive: true }).filter(
      (each) => /\.(js|html)$/.test(each),
    ))
      write(
        `course/lab/${name}`,
        read(`course/lab/${name}`)
          .replaceAll(version, "next")
          .replace("The widest street", "The newest street"),
      );
    network.isDown = false;
    await reload();
    await lab.shows("The newest street");
    while (
      !(await lab.page.evaluate(
        async () =>
          (await caches.keys()).some((name) => name.endsWith("next")) &&
          !(await navigator.serviceWorker.ready).installing,
      ))
    )
      await lab.page.waitForTimeout(100);
    network.isDown = true;
    await reload();
    await lab.shows("The newest street");
  },
);

test("the command does not write over someone else's page", () => {
  write("index.html", "mine");
  assert.throws(() => run("npx", "--offline", "goldpan", "export", "."), /not Goldpan's/);
});
