import assert from "node:assert/strict";
import { test } from "node:test";

import { strToU8, unzipSync, zipSync } from "fflate";

import { assertRefused, cellsOf, codesOf, gp } from "../support/library.js";
import { seeded } from "../support/random.js";
import { workbookOf } from "../support/workbooks.js";

const read = async (source, options) => cellsOf(await gp.readTable(source, options));

const ROWS = [
  ["名称", "size", "tall"],
  ["梣", 1.125, true],
  ["elm", "22", true],
  ["ivy", null, false],
];
const EXPECTED = {
  名称: ["梣", "elm", "ivy"],
  size: [1.125, 22, null],
  tall: ["TRUE", "TRUE", "FALSE"],
};

for (const bookType of ["xlsx", "biff8", "xlml"]) {
  test(`reads a table from anywhere on its sheet: ${bookType}`, async () => {
    assert.deepEqual(await read(workbookOf({ a: ROWS }, { bookType })), EXPECTED);
    const placed = [[], [null, "My plants"], [], ...ROWS.map((row) => [null, ...row])];
    assert.deepEqual(await read(workbookOf({ a: placed }, { bookType })), EXPECTED);
  });
}

test("passes over a cover and hidden sheets, and takes a sheet by name", async () => {
  const other = [["x"], [1], [2]];
  const adjust = (book) => (book.Workbook = { Sheets: [{}, { Hidden: 1 }, {}, {}, {}] });
  const bytes = workbookOf(
    { Cover: [["Hi"]], Old: other, Data: ROWS, More: other, Blank: [] },
    { adjust },
  );
  const table = await gp.readTable(bytes);
  assert.deepEqual(cellsOf(table), EXPECTED);
  assert.deepEqual(table.notes[0].details, { sheet: "Data", sheets: ["Cover", "Data", "More"] });
  assert.deepEqual(await read(bytes, { sheet: "More" }), { x: [1, 2] });
  assert.deepEqual(await gp.sheetNames(bytes), ["Cover", "Old", "Data", "More", "Blank"]);
  assert.deepEqual(await gp.sheetNames("a,b"), []);
  await assertRefused(read(bytes, { sheet: "data 2" }), "unknown-sheet", "data 2", "More");
  await assertRefused(read(bytes, { sheet: "Blank" }), "empty-file");
  assert.deepEqual(codesOf((await gp.readTable(workbookOf({ a: ROWS, b: [] }))).notes), []);
});

test("dates are the same day in both of Excel's systems", async () => {
  // 31 January 2024 is day 45,322 of the 1900 system, and the 1904 system starts 1,462 days later.
  for (const [date1904, day] of [
    [false, 45_322],
    [true, 43_860],
  ]) {
    for (const bookType of ["xlsx", "biff8"]) {
      const cells = [
        { t: "n", v: day, z: "m/d/yy" },
        { t: "n", v: day + 0.75, z: 'yyyy"年"m"月"d"日" h:mm' },
      ];
      const adjust = (book) => (book.Workbook = { WBProps: { date1904 } });
      const bytes = workbookOf({ a: [["when"], ...cells.map((c) => [c])] }, { bookType, adjust });
      assert.deepEqual(await read(bytes), {
        when: [Date.UTC(2024, 0, 31), Date.UTC(2024, 0, 31, 18)],
      });
    }
  }
});

test("reads Chinese Excel's built-in dates, and an old file in GBK", async () => {
  const rows = [["when"], ...[45_322, 45_323].map((v) => [{ t: "n", v, z: "m/d/yy" }])];
  const expected = { when: [Date.UTC(2024, 0, 31), Date.UTC(2024, 1, 1)] };
  // Format 31 is 2024年1月31日, and 14 is the usual date.
  const parts = unzipSync(workbookOf({ a: rows }));
  const styles = Buffer.from(parts["xl/styles.xml"]).toString().replace('Id="14"', 'Id="31"');
  assert.deepEqual(await read(zipSync({ ...parts, "xl/styles.xml": strToU8(styles) })), expected);
  const xls = workbookOf({ a: rows }, { bookType: "biff8" });
  xls[xls.indexOf("e000140000000e00", "hex") + 6] = 31;
  assert.deepEqual(await read(xls), expected);

  const old = workbookOf({ a: [["QQQQ"], [1], [2]] }, { bookType: "biff5" });
  old.write("cec2b6c8", old.indexOf("QQQQ"), "hex");
  old.writeUInt16LE(936, old.indexOf("42000200", "hex") + 4);
  assert.deepEqual(await read(old), { 温度: [1, 2] });
});

test("stored numbers keep their value beside text with decimal commas", async () => {
  const bytes = workbookOf({
    a: [
      ["x", "y"],
      [1.234, "1,5"],
      [2.345, "2,25"],
    ],
  });
  for (const options of [{}, { decimal: "," }]) {
    assert.deepEqual(await read(bytes, options), { x: [1.234, 2.345], y: [1.5, 2.25] });
  }
});

test("a merged cell belongs to each of its rows, and an error is missing", async () => {
  const rows = [
    ["kind", "x"],
    ["tree", 1],
    [null, { t: "e", v: 7 }],
    ["vine", 3],
  ];
  const adjust = (book) => (book.Sheets.a["!merges"] = [{ s: { r: 1, c: 0 }, e: { r: 2, c: 0 } }]);
  assert.deepEqual(await read(workbookOf({ a: rows }, { adjust })), {
    kind: ["tree", "tree", "vine"],
    x: [1, null, 3],
  });
});

test("reads an HTML table, whatever the file is called", async () => {
  const html = `<html><body><table><tr><th>kind</th><th>x &amp; y</th><th>code</th></tr>
    <tr><td rowspan="2"><b>tree</b></td><td>1,5</td><td>1-2</td></tr>
    <tr><td>2,25</td><td>3-4</td></tr></table></body></html>`;
  assert.deepEqual(await read(Buffer.from(html), { name: "export.xls" }), {
    kind: ["tree", "tree"],
    "x & y": [1.5, 2.25],
    code: ["1-2", "3-4"],
  });
  const loose = "<table><tr><td>&#20013;&eacute;<td>a<br>b<tr><td>1<td>2<tr><td>3<td>4</table>";
  assert.deepEqual(await read(loose), { 中é: [1, 3], "a b": [2, 4] });
  assert.deepEqual(await read("a\tb\n1\t2", { name: "export.xls" }), { a: [1], b: [2] });
});

test("refuses what it cannot read, with the cause", async () => {
  const bytes = workbookOf({ a: ROWS });
  await assertRefused(read(bytes.subarray(0, 900)), "bad-workbook");
  await assertRefused(read(zipSync({ "a.txt": strToU8("a") })), "bad-workbook");
  await assertRefused(gp.readNetwork(bytes), "table-as-network");
  const dirty = workbookOf({ a: [["Title"], ["k", "x"], ["a", 1], ["b", 2], ["c", "3..5"]] });
  await assertRefused(read(dirty), "bad-cell", "Row 5", "3..5");

  // As openpyxl saves a formula.
  const parts = unzipSync(bytes);
  const path = "xl/worksheets/sheet1.xml";
  const xml = Buffer.from(parts[path]).toString().replace("<v>1.125</v>", "<f>1+1</f><v></v>");
  await assertRefused(
    read(zipSync({ ...parts, [path]: strToU8(xml) })),
    "formula-without-value",
    "Row 2",
  );
});

test("refuses by the unpacked size before it unpacks", async () => {
  const random = seeded(1);
  const noise = Uint8Array.from({ length: 400_000 }, () => random.below(256));
  const bytes = Buffer.from(zipSync({ "xl/workbook.xml": noise }));
  const directoryEntry = bytes.lastIndexOf("PK\x01\x02");
  bytes.writeUInt32LE(300_000_001, directoryEntry + 24);
  await assertRefused(read(bytes), "too-large", "unpacked", "300,000,000");
});

test("a damaged sheet gives a table or a clear error", async () => {
  const random = seeded(5);
  const parts = unzipSync(workbookOf({ a: ROWS }));
  const path = "xl/worksheets/sheet1.xml";
  for (let round = 0; round < 100; round++) {
    const sheet = parts[path].slice();
    for (let edit = 0; edit < 3; edit++) sheet[random.below(sheet.length)] = random.pick(sheet);
    await gp.readTable(zipSync({ ...parts, [path]: sheet }, { level: 0 })).then(
      (table) => assert.ok(table.columns.every(({ values }) => values.length === table.rowCount)),
      (error) => assert.notEqual(error.code, "internal", error.message),
    );
  }
});
