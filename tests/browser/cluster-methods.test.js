import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, open, serve } from "../support/browser.js";

const browser = await launch();
after(() => browser.close());
const site = `${await serve()}/site/`;

const valueOf = (lab, name) => lab.frame.getByRole("spinbutton", { name }).first().inputValue();
const lineOf = async (lab, text) =>
  (await lab.panel.locator("tr", { hasText: text }).first().innerText()).split(/\s+/).join(" ");

test("a pasted triangle of distances is clustered and judged", async (t) => {
  const lab = await open(t, browser, `${site}#algorithm=agnes&linkage=single&nClusters=2`);
  await lab.press("Paste…");
  await lab.frame.getByRole("textbox").fill("\tA\tB\tC\nA\t0\nB\t2\t0\nC\t10\t8\t0");
  await lab.press("Use it");
  await lab.shows("Clustered on the given distances");
  await lab.press("Scores", "tab");
  // (8/10 + 6/8 + 0) / 3.
  assert.match(await lineOf(lab, "Silhouette"), /0\.5167/);
  const methods = await lab.frame.getByRole("combobox", { name: "Algorithm" }).innerText();
  assert.ok(methods.includes("DBSCAN") && !methods.includes("k-means"));
});

test("k-means takes a number of clusters, from its control or from the elbow", async (t) => {
  const lab = await open(t, browser, `${site}#data=blobs&algorithm=k-means&view=k`);
  assert.equal(await valueOf(lab, "Clusters"), "3");
  await lab.page.mouse.click(
    ...(await lab.spot(0.98, 0.4, lab.panel.locator(".chart svg").first())),
  );
  await lab.settled();
  assert.equal(await valueOf(lab, "Clusters"), "10");
});

test("centres placed by hand go into the link", async (t) => {
  const lab = await open(t, browser, `${site}#data=eight-points&algorithm=k-means`);
  await lab.press("Centres");
  for (const across of [0.3, 0.8]) await lab.page.mouse.click(...(await lab.spot(across, 0.5)));
  await lab.settled();
  const init = new URLSearchParams(await lab.sharedLink()).get("init");
  assert.equal(init.split(";").length, 2);
  assert.equal(await lab.panel.locator("tbody tr").count(), 2);
});

test("DBSCAN tells how two rows are related, each way", async (t) => {
  // Row 1 has rows 2 and 3 within 2.1, and row 2 has them too. Row 4 has only row 5.
  const link = "#data=eight-points&algorithm=dbscan&eps=2.1&minSamples=3&scale=none";
  const lab = await open(t, browser, `${site}${link}&pair=1,3`);
  assert.equal(await lineOf(lab, "Directly reachable"), "Directly reachable yes yes");
  await lab.page.goto(`${site}${link}&pair=1,4`);
  await lab.shows("Rows 1 and 4");
  assert.equal(await lineOf(lab, "Density-connected"), "Density-connected no no");
});

test("dragging the line on the reachability plot sets ε", async (t) => {
  const lab = await open(t, browser, `${site}#data=blobs&algorithm=optics&eps=0.3`);
  await lab.drag(await lab.spot(0.5, 0.767, lab.figure), await lab.spot(0.5, 0.4, lab.figure));
  assert.ok(Number(new URLSearchParams(await lab.sharedLink()).get("eps")) > 0.3);
});

test("wine's clusters, on principal components, are judged against its cultivars", async (t) => {
  const lab = await open(t, browser, `${site}#data=wine&features=components&algorithm=k-means`);
  await lab.shows("first two principal components");
  await lab.press("Scores", "tab");
  // As scikit-learn gives for the standardised table.
  assert.match(await lineOf(lab, "Adjusted Rand"), /0\.8975/);
});

test("a picture in the gallery opens its method on its shape", async (t) => {
  const lab = await open(t, browser, `${site}#lab=cluster&view=gallery`);
  await lab.panel.getByRole("button", { name: /DBSCAN.*Moons/ }).click();
  await lab.settled();
  assert.match(await lab.sharedLink(), /data=moons.*algorithm=dbscan/);
});

test("too many rows for the matrix are refused, with the offer of a sample", async (t) => {
  const lab = await open(t, browser, `${site}#data=xor&size=30000&algorithm=diana`);
  await lab.shows("at most 20,000");
  await lab.press("Use a sample of 5,000");
  assert.equal(await lab.rowCount(), 5000);
});
