import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { parseXml } from "@rgrove/parse-xml";
import { strFromU8, unzipSync } from "fflate";
import jsQR from "jsqr";

import { launch, open, serve } from "../support/browser.js";

const browser = await launch();
const folder = mkdtempSync(join(tmpdir(), "goldpan-"));
after(async () => {
  rmSync(folder, { recursive: true });
  await browser.close();
});
const site = `${await serve()}/site/`;

async function sharedFile(lab, way) {
  await lab.press("Share");
  await lab.press(way);
  return lab.download();
}

test("the QR code scans as the link", async (t) => {
  const lab = await open(t, browser, `${site}#data=moons&algorithm=svm`);
  const link = await lab.sharedLink();
  await lab.press("Share");
  await lab.press("QR code");
  const pixels = await lab.frame.locator(".file-preview img").evaluate(async (image) => {
    await image.decode();
    const context = new OffscreenCanvas(400, 400).getContext("2d");
    context.drawImage(image, 0, 0, 400, 400);
    return [...context.getImageData(0, 0, 400, 400).data];
  });
  assert.equal(jsQR(Uint8ClampedArray.from(pixels), 400, 400).data, link);
});

test("data too large for a link goes in one file, which opens from disk and in a sandbox", async (t) => {
  const lab = await open(t, browser, site);
  const rows = Array.from(
    { length: 5000 },
    (_, row) => `${Math.sin(row)},${Math.tan(row)},</script>${row % 2}`,
  );
  await lab.drop("mine.csv", ["a,b,kind", ...rows].join("\n"));
  await lab.press("Share");
  await lab.shows("too large for a link");
  await lab.press("Make the file");
  const html = String(await lab.download());
  const path = join(folder, "lab.html");
  writeFileSync(path, html);
  const host = await serve({
    pages: {
      "/lab": html,
      "/": '<iframe src="lab" sandbox="allow-scripts" width="1200" height="700"></iframe>',
    },
  });
  const fromDisk = await open(t, browser, pathToFileURL(path).href);
  assert.equal(await fromDisk.rowCount(), 5000);
  assert.ok((await sharedFile(fromDisk, "One file")).includes("goldpanParts.boot()"));

  const sandboxed = await open(t, browser, host, { frame: "iframe" });
  assert.equal(await sandboxed.rowCount(), 5000);
  await sandboxed.press("Export");
  await sandboxed.frame.getByRole("button", { name: "CSV", exact: true }).first().click();
  assert.match(
    await sandboxed.frame.getByRole("dialog").getByRole("textbox").inputValue(),
    /a,b,kind/,
  );
});

test("a file holds no table that is open in another lab", async (t) => {
  const lab = await open(t, browser, site);
  await lab.drop("marks.csv", "a,b,kind\n1,1,low\n9,9,high\n");
  await lab.press("Bayes nets");
  const host = await serve({ pages: { "/": await sharedFile(lab, "One file") } });
  const student = await open(t, browser, host);
  await student.press("Classify");
  assert.equal(await student.rowCount(), 150);
});

test("what the teacher locks and hides shows in the preview, and holds in the link", async (t) => {
  const lab = await open(t, browser, `${site}#data=moons&algorithm=knn&nNeighbors=7`);
  await lab.press("Share");
  await lab.press("What students see");
  const preview = lab.frame.getByRole("region", { name: "Preview" });
  await preview.getByRole("tab", { name: "Table" }).waitFor();
  await lab.choose("Table", "Hidden");
  await lab.choose("Editing the data", "Locked");
  await lab.choose("Neighbours, k", "Locked");
  await preview.getByRole("tab", { name: "Table" }).waitFor({ state: "detached" });
  await lab.frame.getByRole("button", { name: "Link", exact: true }).first().click();
  const student = await open(
    t,
    browser,
    await lab.frame.getByRole("textbox", { name: "Link" }).inputValue(),
  );
  assert.equal(await student.frame.getByRole("tab", { name: "Table" }).count(), 0);
  assert.equal(await student.frame.getByRole("button", { name: "Paint" }).count(), 0);
  assert.ok(await student.frame.getByRole("spinbutton", { name: "Neighbours, k" }).isDisabled());
  assert.ok(await student.frame.getByRole("combobox", { name: "Scaling" }).isEnabled());
});

/** The package inside scorm-again, which stands for a course platform. */
async function launched(t, zip, cmi) {
  const files = unzipSync(zip);
  assert.equal(parseXml(strFromU8(files["imsmanifest.xml"])).root.name, "manifest");
  const runtime = readFileSync(
    new URL("../../node_modules/scorm-again/dist/scorm12.min.js", import.meta.url),
  );
  const platform = `<script src="runtime.js"></script>
    <script>
      API = new Scorm12API({ logLevel: 5 });
      API.loadFromJSON(${JSON.stringify(cmi)}, "cmi");
      errors = [];
      API.on("LMSSetValue", () => API.lastErrorCode === "0" || errors.push(API.lastErrorCode));
    </script>
    <iframe src="index.html" width="1300" height="750"></iframe>`;
  const host = await serve({
    pages: { "/": platform, "/runtime.js": runtime, "/index.html": files["index.html"] },
  });
  const lab = await open(t, browser, host, { frame: "iframe" });
  const record = async () => {
    await lab.settled();
    assert.deepEqual(await lab.page.evaluate("errors"), []);
    return lab.page.evaluate("API.renderCMIToJSONObject().cmi");
  };
  return { lab, record };
}

test("a SCORM lesson is complete once each passage has been opened", async (t) => {
  const zip = await sharedFile(await open(t, browser, `${site}#lesson=bayes-error`), "SCORM");
  const { lab, record } = await launched(t, zip, { core: { student_id: "1" } });
  const statusOf = ({ core }) => [core.lesson_status, core.score.raw];
  assert.deepEqual(statusOf(await record()), ["incomplete", "50"]);
  await lab.press("Next");
  assert.deepEqual(statusOf(await record()), ["completed", "100"]);
});

test("SCORM exercises come from the student's id, report a score, and resume", async (t) => {
  const teacher = await open(t, browser, `${site}#exercises=naive-bayes&student=s42`);
  const table = await teacher.frame.locator(".passage table").innerText();
  const zip = await sharedFile(teacher, "SCORM");
  const core = { student_id: "s42" };
  const { lab, record } = await launched(t, zip, { core });
  assert.equal(await lab.frame.locator(".passage table").innerText(), table);
  await lab.type("P(+)", `${table.split("+").length - 1}/10`);
  const cmi = await record();
  assert.deepEqual([cmi.core.lesson_status, cmi.core.score.raw], ["incomplete", "25"]);
  const resumed = await launched(t, zip, { core, suspend_data: cmi.suspend_data });
  await resumed.lab.shows("1 of 4 right");
});
