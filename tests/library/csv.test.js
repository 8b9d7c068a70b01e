import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { corpusFile, corpusJson, corpusPath, needsCorpus } from "../support/corpus.js";
import { assertRefused, cellsOf, codesOf, gp } from "../support/library.js";
import { seeded } from "../support/random.js";

const read = async (source, options) => cellsOf(await gp.readTable(source, options));
const column = async (cells, options) =>
  (await read(["k;v", ...cells.map((cell) => `a;${cell}`)].join("\n"), options)).v;

const CLEAN = "name,size,kind\nash,1.5,tree\nelm,22,tree\nivy,,vine\n";
const EXPECTED = {
  name: ["ash", "elm", "ivy"],
  size: [1.5, 22, null],
  kind: ["tree", "tree", "vine"],
};

for (const [variant, source] of Object.entries({
  "as it is": CLEAN,
  tabs: CLEAN.replaceAll(",", "\t"),
  "semicolons and decimal commas": CLEAN.replaceAll(",", ";").replace("1.5", "1,5"),
  "full-width commas and digits": CLEAN.replaceAll(",", "，").replace("22", "２２"),
  "aligned by spaces": 'name  size kind\n ash  1.5  tree\n"elm" 22  tree\n ivy  ?    vine\n',
  "spaces before quotes": CLEAN.replaceAll(",", ", ").replaceAll("tree", '"tree"'),
  "Windows line ends and a BOM": Buffer.from(`\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`),
  "UTF-16": Buffer.from(`\uFEFF${CLEAN}`, "utf16le"),
  "big-endian UTF-16": Buffer.from(`\uFEFF${CLEAN}`, "utf16le").swap16(),
  "a title, empty rows and a footnote": `My plants,,\n\n${CLEAN},,\n\nSource: my garden\n`,
  "a row of units": CLEAN.replace("\n", "\n,(m),\n"),
  "a code fence": `\`\`\`csv\n${CLEAN}\`\`\`\n`,
  Markdown: CLEAN.replaceAll(",", " | ")
    .replace(/^.+$/gm, "| $& |")
    .replace("\n", "\n|:--|--:|---|\n"),
  "spaces and decimal commas": CLEAN.replace(",,", ",?,")
    .replaceAll(",", " ")
    .replace("1.5", "1,5"),
  "a row of totals": `${CLEAN}Total,23.5,\n`,
  "trailing separators": CLEAN.replaceAll("\n", ",,\n"),
  "a stated separator": `sep=;\n${CLEAN.replaceAll(",", ";")}`,
  "another case": CLEAN.replace("22,tree", "22,Tree"),
})) {
  test(`reads a table: ${variant}`, async () => assert.deepEqual(await read(source), EXPECTED));
}

test("too many rows are refused with their count, and breaks within quotes are no rows", async () => {
  await assertRefused(
    gp.readTable(`a,b\n${"1,2\n\n".repeat(2_100_000)}`),
    "too-large",
    "2,100,000",
  );
  const table = await gp.readTable(`a,b\n${`1,"${"x\n".repeat(1000)}x"\n`.repeat(2100)}`);
  assert.equal(table.rowCount, 2100);
});

test("reads GBK and Windows-1252", async () => {
  const gbk = "d1d5c9ab2cc3dcb6c80ac7e0c2cc2c310aceda" + "bada2c320a";
  assert.deepEqual(await read(Buffer.from(gbk, "hex")), { 颜色: ["青绿", "乌黑"], 密度: [1, 2] });
  const western = Buffer.from("drink,price\ncaf\xe9,2 \x80\ntea,3 \x80\n", "latin1");
  assert.deepEqual(await read(western), { drink: ["café", "tea"], price: [2, 3] });
});

test("a few words above many numbers settle the encoding", async () => {
  const random = seeded(1);
  const numbers = Array.from({ length: 200 }, () => `\n${random.normal()},${random.below(99)},1`);
  for (const [names, bytes] of [
    ["Größe,Gewicht,Stärke"],
    ["t °C,µm,x"],
    ["año,tamaño,x"],
    ["温度,x,y", "cec2b6c82c782c79"],
    ["溫度,x,y", "b7c5abd72c782c79"],
  ]) {
    const header = bytes ? Buffer.from(bytes, "hex") : Buffer.from(names, "latin1");
    const cells = await read(Buffer.concat([header, Buffer.from(numbers.join(""))]));
    assert.equal(Object.keys(cells).join(), names);
  }
});

test("a given encoding overrules the detector", async () => {
  const bytes = Buffer.from("\xabB,x\n1,2", "latin1");
  assert.deepEqual(await read(bytes, { encoding: "big5" }), { 雨: [1], x: [2] });
  assert.deepEqual(await read(bytes, { encoding: "windows-1252" }), { "«B": [1], x: [2] });
  await assertRefused(read(bytes, { encoding: "utf-8" }), "undecodable-text", "Line 1");
  await assertRefused(read(bytes, { encoding: "latin" }), "bad-option", "encoding");
});

test("two columns of whole numbers under a title are not decimals", async () => {
  const pairs = "1,5\n20,7\n3,9\n4,2\n";
  const columns = [
    [1, 20, 3, 4],
    [5, 7, 9, 2],
  ];
  for (const above of [
    "My points\nx,y\n",
    "Points, 2024\nx,y\n",
    "Points\n\n",
    "Points:\n",
    "# My points\n",
  ]) {
    assert.deepEqual(Object.values(await read(above + pairs)), columns, above);
  }
  assert.deepEqual(Object.keys(await read(`Points, spring\nx,y\n${pairs}`)), ["x", "y"]);
  assert.deepEqual(Object.keys(await read(`x,y\ncm,kg\n${pairs}`)), ["x", "y"]);
  await assertRefused(read(`My points\n${pairs}`), "ambiguous-separator", "1,5");
  assert.deepEqual(Object.values(await read(`My points\n${pairs}`, { separator: "," })), columns);
  assert.deepEqual(await read(`kg\n${pairs}`, { decimal: "," }), { kg: [1.5, 20.7, 3.9, 4.2] });
  assert.deepEqual(await read("kg\n1,5\n2,05\n3"), { kg: [1.5, 2.05, 3] });
});

test("NA is missing unless it is kept", async () => {
  const text = "region;t\nNA;1,5\nEU;2,25\nAS;?";
  assert.deepEqual(await read(text), { region: [null, "EU", "AS"], t: [1.5, 2.25, null] });
  assert.equal((await gp.readTable(text)).notes[0].details.count, 2);
  assert.deepEqual((await read(text, { missing: ["?"] })).region, ["NA", "EU", "AS"]);
});

test("reads dressed numbers", async () => {
  assert.deepEqual(await column(["125K", "95k"]), [125, 95]);
  assert.deepEqual(await column(["12 %", "-3 %", "-"]), [12, -3, null]);
  assert.deepEqual(await column(["$1,200.50", "($3)"]), [1200.5, -3]);
  assert.deepEqual(await column(["1.200,5", "1.300"]), [1200.5, 1300]);
  assert.deepEqual((await read('k,v\na,"1,200"\nb,950')).v, [1200, 950]);
  assert.equal((await gp.readTable("k,v\na,125K\nb,95k")).columns[1].unit, "K");
});

test("reads each plain number to the nearest double", async () => {
  const random = seeded(2);
  const cells = Array.from({ length: 3000 }, () =>
    (random.normal() * 10 ** random.below(9)).toFixed(random.below(12)),
  ).concat(["5.", ".5", "-.5", "+2", "1e3", "007"]);
  assert.deepEqual((await read(`v\n${cells.join("\n")}`)).v, cells.map(Number));
});

test("reads dates as the same instant however they are spelt", async () => {
  const spellings = ["2024-01-31", "2024/1/31", "2024年1月31日", "31.01.2024", "31 Jan 2024"];
  const more = ["January 31, 2024", "2024-01-31T08:00:00+08:00", "31/01/24 12:00 am"];
  const days = await column([...spellings, ...more]);
  assert.deepEqual(new Set(days), new Set([Date.UTC(2024, 0, 31)]));
});

test("does not guess where a file is ambiguous", async () => {
  await assertRefused(column(["1,200", "3"]), "ambiguous-number", "1,200", "row 2", "v");
  assert.deepEqual(await column(["1,200", "3"], { decimal: "," }), [1.2, 3]);
  await assertRefused(column(["01/02/2024", "03/04/2024"]), "ambiguous-date", "01/02/2024");
  assert.deepEqual(await column(["01/02/2024"], { dateOrder: "day-first" }), [Date.UTC(2024, 1)]);
});

test("one bad cell does not turn numbers into categories", async () => {
  const cells = ["1", "2", "3..5", "4"];
  await assertRefused(column(cells), "bad-cell", "Row 4", "3..5", "v");
  assert.deepEqual(await column(cells, { numeric: ["v"] }), [1, 2, null, 4]);
  assert.deepEqual(await column(cells, { nominal: ["v"] }), cells);
  assert.deepEqual(await column(["2", "5more", "3", "5more"]), ["2", "5more", "3", "5more"]);
});

test("keeps categories that only look alike or look missing", async () => {
  assert.deepEqual(await column(["AA", "Aa", "aa"]), ["AA", "Aa", "aa"]);
  assert.deepEqual(await column(["+", "-", "none"]), ["+", "-", "none"]);
});

test("keeps labels and long codes that look like numbers, and asks about mixed units", async () => {
  assert.deepEqual(await column(["1班", "2班"]), ["1班", "2班"]);
  const codes = ["110101199003071234", "110101199003071235"];
  assert.deepEqual(await column(codes), codes);
  assert.deepEqual(await column(["$5", "$7", "0", "$9", "4"]), [5, 7, 0, 9, 4]);
  await assertRefused(column(["125K", "1.2M", "95K", "800", "70K"]), "bad-cell", "1.2M");
  await assertRefused(column(["1.200", "950"]), "ambiguous-number", "1.200");
});

test("takes a header of months, distances, dates or years", async () => {
  for (const names of [
    ["1月", "2月"],
    ["1km", "5km"],
    ["1/22/20", "1/23/20"],
    ["2019", "2023"],
  ]) {
    const table = await gp.readTable(`place,${names}\na,1,2\nb,3,4\nc,5,6`);
    assert.deepEqual(
      table.columns.map(({ name }) => name),
      ["place", ...names],
    );
  }
});

test("keeps a last row that only resembles a total or a remark", async () => {
  assert.equal((await gp.readTable("k,a,b\nmean,1,2\nmax,3,9\nsum,5,6")).rowCount, 3);
  assert.equal((await gp.readTable("k,a,b\nAnn,1,2\nBo,3,4\nJo van Dyke,,")).rowCount, 3);
});

test("names columns that the file does not", async () => {
  const table = await gp.readTable("1,2,a\n3,4,b");
  assert.deepEqual([table.rowCount, codesOf(table.notes)], [2, ["no-header"]]);
  assert.deepEqual(Object.keys(await read("x,,x\n1,2,3")), ["x", "column 2", "x (2)"]);
});

test("refuses what it cannot read, with the cause", async () => {
  await assertRefused(read(" \n"), "empty-file");
  await assertRefused(read("a,b\n1,2\n3\n5,6"), "ragged-row", "Row 3");
  await assertRefused(read('a,b\n1,2\n3,"x\n5,6'), "unclosed-quote", "Row 3");
  await assertRefused(read("<a><b>1</b></a>"), "unsupported-format", "XML");
  await assertRefused(read(Uint8Array.from({ length: 999 }, (_, i) => i % 7)), "not-text");
  await assertRefused(read("1,".repeat(30_000)), "too-large", "columns");
  await assertRefused(read("network n {\n}\nvariable a {\n}"), "network-as-table");
  await assertRefused(read(7), "bad-option", "source");
});

test("a long file is read whole, with progress, whatever falls on a chunk's edge", async () => {
  const fractions = [];
  const rows = Array.from({ length: 60_000 }, (_, row) => `${row},"a ""b"",\r\nc${row % 7}"\r\n`);
  const text = `x,y\r\n${rows.join("").repeat(2)}`;
  const { x, y } = await read(text, { onProgress: (fraction) => fractions.push(fraction) });
  assert.equal(x.length, 120_000);
  assert.ok(x.every((value, row) => value === row % 60_000 && y[row].endsWith(`c${value % 7}`)));
  assert.ok(fractions[0] < 0.3 && fractions.every((f, i) => f >= (fractions[i - 1] ?? 0)));
  await assertRefused(read(`${text}1,"a`), "unclosed-quote", "Row 120002");
});

test("a damaged file gives a table or a clear error", async () => {
  const random = seeded(3);
  for (let round = 0; round < 400; round++) {
    const characters = [...CLEAN];
    for (let edit = 0; edit < 4; edit++) {
      characters.splice(
        random.below(characters.length),
        random.below(6),
        random.pick([...',;"\n 1-.%#']),
      );
    }
    const text = characters.join("");
    await gp.readTable(text).then(
      (table) => assert.ok(table.columns.every(({ values }) => values.length === table.rowCount)),
      (error) => assert.notEqual(error.code, "internal", JSON.stringify(text)),
    );
  }
});

test("the corpus's tables have the right rows, columns and gaps", needsCorpus, async () => {
  for (const [name, expected] of Object.entries(corpusJson("tables/expected.json"))) {
    const table = await gp.readTable(corpusFile(`tables/${name}`));
    const missing = Object.values(cellsOf(table))
      .flat()
      .filter((cell) => cell === null).length;
    assert.deepEqual(
      { rows: table.rowCount, columns: table.columns.length, missing },
      expected,
      name,
    );
  }
});

test("csv-spectrum gives its cells", needsCorpus, async () => {
  for (const name of readdirSync(corpusPath("csv-spectrum")).filter((n) => n.endsWith(".csv"))) {
    const rows = corpusJson(`csv-spectrum/${name.replace(".csv", ".json")}`);
    const cells = await read(corpusFile(`csv-spectrum/${name}`), { nominal: Object.keys(rows[0]) });
    for (const [key, values] of Object.entries(cells)) {
      assert.deepEqual(
        values,
        rows.map((row) => row[key] || null),
        name,
      );
    }
  }
});

test("a code keeps the zeros in front of it, and a padded measurement is a number", async () => {
  const table = await gp.readTable("学号,zipCode,heading\n007,00100,090\n012,20100,180\n");
  assert.deepEqual(cellsOf(table), {
    学号: ["007", "012"],
    zipCode: ["00100", "20100"],
    heading: [90, 180],
  });
});
