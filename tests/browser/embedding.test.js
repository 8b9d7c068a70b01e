import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, open, serve } from "../support/browser.js";

const browser = await launch();
after(() => browser.close());
const site = `${await serve()}/site/`;
const script = `<script src="${site}goldpan.js"></script>`;
const pageOf = (html) => serve({ pages: { "/": `<!doctype html>${html}` } });

test("the element's attributes are the link's keys, and it leaves the address alone", async (t) => {
  const host = await pageOf(
    `<goldpan-lab id="a" data="loan" algorithm="knn" nNeighbors="1" lang="zh"></goldpan-lab>${script}`,
  );
  const lab = await open(t, browser, host);
  await lab.shows("近邻投票的结果");
  assert.equal(await lab.frame.getByRole("spinbutton", { name: "近邻数 k" }).inputValue(), "1");
  await lab.press("聚类");
  await lab.page.reload();
  assert.equal(lab.page.url(), `${host}/`);
});

test("the element takes inline CSV, attributes and properties, and tells of changes", async (t) => {
  const host = await pageOf(`${script}<goldpan-lab algorithm="knn" nNeighbors="1">
      a,b,kind
      1,1,low
      2,2,low
      9,9,high
    </goldpan-lab>
    <script>
      lab = document.querySelector("goldpan-lab");
      ready = new Promise((resolve) => lab.addEventListener("ready", resolve));
      changed = (act) => new Promise((resolve) => { lab.onchange = () => resolve(lab.link); act(); });
    </script>`);
  const lab = await open(t, browser, host);
  await lab.page.evaluate("ready");
  assert.match(
    await lab.page.evaluate('changed(() => lab.setAttribute("nNeighbors", 2))'),
    /nNeighbors=2/,
  );
  assert.equal(await lab.rowCount(), 3);
  await lab.page.evaluate('changed(() => (lab.csv = "a;b;c\\n1;2;x\\n3;4;y"))');
  assert.equal(await lab.rowCount(), 2);
  assert.match(await lab.page.evaluate('changed(() => (lab.link = "data=wine"))'), /data=wine/);
  assert.equal(await lab.rowCount(), 178);
});

test("styles pass neither in nor out, and the wheel scrolls the host page", async (t) => {
  const host = await pageOf(`<style>
      body { font: italic 40px/3 serif; text-transform: uppercase; height: 300vh }
      button { display: none }
    </style><h2>Host</h2><goldpan-lab></goldpan-lab>${script}`);
  const lab = await open(t, browser, host);
  const styleOf = (element) => {
    const { fontStyle, textTransform } = getComputedStyle(element);
    return [fontStyle, textTransform];
  };
  assert.deepEqual(await lab.frame.getByRole("tab", { name: "Steps" }).evaluate(styleOf), [
    "normal",
    "none",
  ]);
  assert.deepEqual(await lab.frame.getByText("Host").evaluate(styleOf), ["italic", "uppercase"]);
  await lab.page.mouse.move(...(await lab.spot(0.5, 0.3)));
  await lab.page.mouse.wheel(0, 200);
  await lab.page.waitForFunction("scrollY > 0");
});

test("ten elements start when scrolled to, share a worker, and are freed when removed", async (t) => {
  const host = await pageOf(
    `${'<goldpan-lab style="margin-bottom: 600px"></goldpan-lab>'.repeat(10)}${script}`,
  );
  const { page } = await open(t, browser, host);
  const started = page.locator('goldpan-lab[aria-busy="false"]');
  assert.equal(await started.count(), 1);
  const workerCount = page.workers().length;
  for (let place = 1; place < 10; place++) {
    await page.evaluate(
      (at) => document.querySelectorAll("goldpan-lab")[at].scrollIntoView(),
      place,
    );
    await started.nth(place).waitFor();
  }
  assert.equal(page.workers().length, workerCount);
  await page.evaluate(() => {
    const labs = [...document.querySelectorAll("goldpan-lab")];
    window.removed = labs.map((lab) => new WeakRef(lab));
    for (const lab of labs) lab.remove();
  });
  await page.waitForTimeout(500);
  await page.requestGC();
  assert.equal(await page.evaluate("removed.filter((lab) => lab.deref()).length"), 0);
});

test("an iframe reports its height, and takes only a valid message", async (t) => {
  const host = await pageOf(`<script>
      heard = [];
      addEventListener("message", ({ data }) => heard.push(data));
    </script><iframe src="${site}" width="400" height="300"></iframe>`);
  const lab = await open(t, browser, host, { frame: "iframe" });
  const height = await lab.frame.locator("goldpan-lab").evaluate((element) => element.offsetHeight);
  await lab.page.waitForFunction(
    `heard.some((m) => m.subject === "lti.frameResize" && m.height === ${height})`,
  );
  const complaintsAbout = (message) =>
    lab.page.evaluate(
      (order) =>
        new Promise((resolve) => {
          addEventListener(
            "message",
            ({ data }) => data.type === "goldpan:opened" && resolve(data.complaints),
          );
          frames[0].postMessage({ type: "goldpan:open", ...order }, "*");
        }),
      message,
    );
  assert.deepEqual(
    await complaintsAbout({ link: "algorithm=knn", csv: "a,b,c\n1,2,x\n3,4,y" }),
    [],
  );
  assert.equal((await complaintsAbout({ link: 7 })).length, 1);
  await lab.settled();
  assert.equal(await lab.rowCount(), 2);
});
