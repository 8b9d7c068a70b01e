import assert from "node:assert/strict";
import { test } from "node:test";

import { GoldpanError, looksLikeNetwork, NETWORK_FORMATS } from "goldpan";

import { awkwardNodes } from "../support/awkward-networks.js";
import { corpusFile, corpusJson, needsCorpus } from "../support/corpus.js";
import { assertClose, assertRefused, gp } from "../support/library.js";
import { GARDEN, GARDEN_NODES } from "../support/network-samples.js";
import { seeded } from "../support/random.js";

const outline = ({ name, states, parents }) => ({ name, states, parents });
const nodesOf = async (source) => (await gp.readNetwork(source)).nodes;
const edited = (format, from, to) => gp.readNetwork(GARDEN[format].replace(from, to));

function assertSameNodes(actual, expected) {
  assert.deepEqual(actual.map(outline), expected.map(outline));
  actual.forEach(({ name, table }, i) => assertClose(table, expected[i].table, 1e-14, name));
}

const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
const CHINESE = {
  rain: "下雨",
  lawn: "草地",
  hose: "水管",
  wet: "潮湿",
  dry: "干燥",
  yes: "是的",
  no: "没有",
};
const GBK = {
  下雨: "cfc2d3ea",
  草地: "b2ddb5d8",
  水管: "cbaeb9dc",
  潮湿: "b3b1caaa",
  干燥: "b8c9d4ef",
  是的: "cac7b5c4",
  没有: "c3bbd3d0",
};
const gbk = (text) =>
  Buffer.concat(
    text
      .replace("ISO-8859-1", "GBK")
      .split(/(\p{sc=Han}+)/u)
      .map((part, i) => (i % 2 ? Buffer.from(GBK[part], "hex") : Buffer.from(part))),
  );

for (const [format, text] of Object.entries(GARDEN)) {
  test(`reads ${format} by its content, however it was saved`, async () => {
    const { nodes } = await gp.readNetwork(text, { name: "garden.txt" });
    assertSameNodes(nodes, GARDEN_NODES);
    const windows = `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    for (const saved of [Buffer.from(windows), utf16(text), `\n\`\`\`\n${text}\n\`\`\`\n`]) {
      assertSameNodes(await nodesOf(saved), GARDEN_NODES);
      assert.ok(looksLikeNetwork("garden.txt", saved.toString()));
    }
    const chinese = text.replace(/\w+/g, (word) => CHINESE[word] ?? word);
    for (const encode of [Buffer.from, utf16, gbk]) {
      const [, , { name, parents }] = await nodesOf(encode(chinese));
      assert.deepEqual([name, ...parents], ["草地", "下雨", "水管"]);
    }
    await assertRefused(gp.readTable(text), "network-as-table");
  });

  test(`damaged ${format} gives a network or a clear error`, async () => {
    const random = seeded(6);
    for (let round = 0; round < 250; round++) {
      const at = random.below(text.length);
      const rest = text.slice(at + random.pick([0, 1, 5, 30, text.length]));
      const damaged = text.slice(0, at) + random.pick([...'{}()<>&%=|;"/ 9-']) + rest;
      await gp.readNetwork(damaged).then(
        async (network) => assert.equal((await network.query()).evidenceProbability, 1),
        (error) => assert.ok(error instanceof GoldpanError && error.code !== "internal", damaged),
      );
    }
  });
}

test("keeps positions, as centres with y downwards", async () => {
  const positionsOf = (nodes) => nodes.map(({ position }) => position);
  for (const text of Object.values(GARDEN)) {
    assert.deepEqual(positionsOf(await nodesOf(text)), positionsOf(GARDEN_NODES));
  }
  const nodes = awkwardNodes(seeded(3));
  for (const { id } of NETWORK_FORMATS) {
    assert.deepEqual(
      positionsOf(await nodesOf(await gp.writeNetwork({ nodes }, id))),
      positionsOf(nodes),
    );
  }
});

test("does not take a table for a network", () => {
  for (const opening of [
    "network,variable\n{a},b",
    "net\tgross\n1\t2",
    'id,code\n1,"\nnode a {"',
  ]) {
    assert.ok(!looksLikeNetwork("a.csv", opening), opening);
  }
});

test("takes the names that GeNIe shows, unless two are alike", async () => {
  const lawnWhenRainIs = async (caption) =>
    (await edited("xdsl", '<node id="rain">', `$&<name>${caption}</name>`)).nodes[2];
  assert.deepEqual((await lawnWhenRainIs("下雨了吗？")).parents, ["下雨了吗？", "hose"]);
  assert.deepEqual((await lawnWhenRainIs("hose")).parents, ["rain", "hose"]);
});

const withLawn = (lawn) => edited("xdsl", /<cpt id="lawn">[^]*?<\/cpt>/, lawn);
const noisyLawn = (strengths, parameters) =>
  withLawn(`<noisymax id="lawn"><state id="soaked"/><state id="damp"/><state id="dry"/>
    <parents>rain hose</parents><strengths>${strengths}</strengths>
    <parameters>${parameters}</parameters></noisymax>`);

test("expands a deterministic node", async () => {
  const { nodes } = await withLawn(`<deterministic id="lawn"><state id="wet"/><state id="dry"/>
    <parents>rain hose</parents><resultingstates>wet wet dry wet</resultingstates></deterministic>`);
  assertClose(nodes[2].table, [1, 0, 1, 0, 0, 1, 1, 0], 0);
});

test("expands a noisy-max node, with its leak and its order of strengths", async () => {
  const parameters = "0.5 0.3 0.2  0 0 1  0.1 0.4 0.5  0 0 1  0 0.1 0.9";
  const { nodes } = await noisyLawn("0 1 1 0", parameters);
  // The hose acts when off. With both causes, P(dry) = 0.2 x 0.5 x 0.9, and P(soaked) = 1 - 0.5 x 0.9.
  const rows = [0.5, 0.32, 0.18, 0.55, 0.36, 0.09, 0, 0.1, 0.9, 0.1, 0.45, 0.45];
  assertClose(nodes[2].table, rows, 1e-12);
  await assertRefused(noisyLawn("0 1 1 1", parameters), "bad-element", "strengths");
  await assertRefused(noisyLawn("0 1 1 0", "0 0 1"), "bad-table-size", "lawn");
  const negative = parameters.replace("0.1 0.4", "-0.1 0.6");
  await assertRefused(noisyLawn("0 1 1 0", negative), "bad-probabilities", "lawn");
});

test("refuses a noisy-max node of 40 parents without expanding it", async () => {
  const causes = Array.from({ length: 40 }, (_, i) => `c${i}`);
  const states = '<state id="a"/><state id="b"/>';
  const text = `<smile><nodes>
    ${causes.map((id) => `<cpt id="${id}">${states}<probabilities>1 0</probabilities></cpt>`).join("")}
    <noisymax id="effect">${states}<parents>${causes.join(" ")}</parents>
    <strengths>${"0 1 ".repeat(40)}</strengths>
    <parameters>${"0.5 0.5 0 1 ".repeat(40)} 0 1</parameters></noisymax></nodes></smile>`;
  await assertRefused(gp.readNetwork(text), "too-large");
});

test("reads a Hugin class, and names numbered and interval states", async () => {
  const [count, size] = await nodesOf(`class Shop { inputs = (); node_size = (80 40);
    node count { states = ("" ""); subtype = number; state_values = (1 2); }
    node size { states = ("" ""); subtype = interval; state_values = (0 5 infinity); }
    potential (count) { data = (0.5 0.5); } potential (size) { data = (0.5 0.5); } }`);
  assert.deepEqual([...count.states, ...size.states], ["1", "2", "0 - 5", "5 - infinity"]);
});

test("refuses other kinds of node by name", async () => {
  for (const [format, from, to, ...words] of [
    ["bif", "type discrete", "type continuous", "rain", "continuous"],
    ["xmlbif", '"nature"', '"decision"', "rain", "decision"],
    ["net", "node rain", "utility rain", "rain", "utility"],
    ["net", "node rain", "continuous node rain", "rain", "continuous"],
    ["net", "data = (1 1)", "model_data = (Distribution (1, 1))", "hose", "equation"],
    ["xdsl", '<cpt id="hose"', '<cpt id="hose" dynamic="plate"', "hose", "dynamic"],
    ["xdsl", "<nodes>", '<nodes><equation id="heat"/>', "heat", "equation"],
  ]) {
    await assertRefused(edited(format, from, to), "unsupported-node", ...words);
  }
});

test("names the line or the node of a fault", async () => {
  for (const [format, from, to, ...refusal] of [
    ["net", "(0.25 0.75)", "(0.25 much)", "net-syntax", "Line 6", "much"],
    ["net", "(0.25 0.75)", "(0.25 0.25)", "bad-probabilities", "rain"],
    ["net", "rain hose", "rain snow", "unknown-node", "snow"],
    ["net", "data = (1 1);", "", "missing-probabilities", "hose"],
    ["xmlbif", ">wet<", ">wet & cold<", "xml-syntax", "Line 9"],
    ["xmlbif", "0.5 0.5", "half half", "bad-element", "line 14", "TABLE"],
    ["xmlbif", "<FOR>rain</FOR>", "", "bad-element", "line 13", "FOR"],
    ["xmlbif", "0.5 0.5", "1", "bad-table-size", "hose"],
    ["xmlbif", '"0.3"', '"0.2"', "unsupported-format", "XMLBIF 0.2"],
    ["xdsl", 'cpt id="hose"', 'cpt id="rain"', "repeated-name", "rain"],
    ["xdsl", "<nodes>", "<nodes>".repeat(50_000), "xml-syntax"],
    ["xdsl", /smile/g, "html", "unsupported-format", "XML"],
  ]) {
    await assertRefused(edited(format, from, to), ...refusal);
  }
});

test("does not expand a file's own entities", async () => {
  const declared = GARDEN.xmlbif.replace("<!ELEMENT", '<!ENTITY w "wet"> <!ELEMENT');
  await assertRefused(gp.readNetwork(declared.replace(">wet<", ">&w;<")), "xml-syntax", "Line 9");
});

for (const { id, extension } of NETWORK_FORMATS) {
  test(`what is written as ${id} reads back whole, whatever its names`, async () => {
    const random = seeded(2);
    for (let round = 0; round < 60; round++) {
      const nodes = awkwardNodes(random);
      const text = await gp.writeNetwork({ name: nodes[0].states[0], nodes }, id);
      assertSameNodes(await nodesOf(Buffer.from(text)), nodes);
      assert.ok(looksLikeNetwork("", text) && looksLikeNetwork(`a.${extension}`, ""));
    }
  });
}

test("writes plain names as they are, and leaves other programs' names alone", async () => {
  const written = (format) => gp.writeNetwork({ nodes: GARDEN_NODES }, format);
  assert.match(await written("bif"), /\(no, on\) 0.625, 0.375;/);
  assert.match(await written("net"), /\(\(\(1 0\)\s+\(0.75 0.25\)\)\s+\(\(0.625 0.375\)/);
  assert.equal((await edited("bif", /lawn/g, "at_x1000_y")).nodes[2].name, "at_x1000_y");
});

test("writes no file from a faulty network, or in an unknown format", async () => {
  await assertRefused(gp.writeNetwork({ nodes: GARDEN_NODES }, "xdsl"), "bad-option", "xmlbif");
  await assertRefused(gp.writeNetwork(undefined, "bif"), "bad-option", "network");
  await assertRefused(
    gp.writeNetwork({ nodes: GARDEN_NODES.slice(1) }, "bif"),
    "unknown-node",
    "rain",
  );
});

const fromCorpus = (name) => gp.readNetwork(corpusFile(`networks/${name}`), { name });

test("the corpus's NET and XMLBIF files give pyAgrum's posteriors", needsCorpus, async () => {
  const all = Object.entries(corpusJson("networks/expected.json"));
  for (const [name, expected] of all.filter(([file]) => /\.(net|xml)$/.test(file))) {
    const network = await fromCorpus(name);
    const { marginals, evidenceProbability } = await network.query(expected.evidence);
    assert.equal(network.nodes.length, expected.nodes);
    assertClose(evidenceProbability / expected.evidenceProbability, 1, 1e-4, name);
    for (const [node, states] of Object.entries(expected.marginals)) {
      const ours = Object.keys(states).map((state) => marginals[node][state]);
      assertClose(ours, Object.values(states), 1e-5, `${name} ${node}`);
    }
  }
});

// pyAgrum 2.3 reads XDSL tables with the parents reversed, so its entries for these are no guide.
test("in the corpus's XDSL tables, the last parent varies fastest", needsCorpus, async () => {
  const priors = async (name) => (await (await fromCorpus(name)).query()).marginals;
  const spared =
    0.99 * (1 - 0.79 * 0.61) * (1 - 0.97 * 0.25) * (1 - 0.84 * 0.15) * (1 - 0.55 * 0.04);
  assertClose((await priors("CancerOR2_CPT.xdsl")).LungCancer.False, spared, 1e-12);
  const [xdsl, bif] = await Promise.all(["alarm.xdsl", "alarm.bif"].map(priors));
  assertClose(Object.values(xdsl.SHUNT), Object.values(bif.SHUNT), 1e-12);
});

test("the corpus's twins are equal", needsCorpus, async () => {
  const nodesIn = async (name) => {
    const text = corpusFile(`networks/${name}`).toString();
    return nodesOf(text.replace(/(?<=>[a-z]+)-(?=[a-z]+<)/g, "_"));
  };
  assertSameNodes(await nodesIn("CancerOR2.xdsl"), await nodesIn("CancerOR2_CPT.xdsl"));
  assertSameNodes(
    await nodesIn("javabayes-v03-dog.xml"),
    await nodesIn("javabayes-dog-problem.bif"),
  );
});

test("the corpus's other networks open", needsCorpus, async () => {
  const { marginals } = await (await fromCorpus("aima-alarm.xml")).query({ J: "true", M: "true" });
  assertClose(marginals.B.true, 0.284, 5e-4);
  // 1 - (1 - 0.0104) x (1 - 0.055), from the priors of tuberculosis and cancer.
  const asia = await (await fromCorpus("AsiaDiagnosis.xdsl")).query();
  assertClose(asia.marginals["Tuberculosis or Lung Cancer?"].CancerORTuberculosis, 0.064828, 1e-12);
  // With every cause at its first state, a good diet included: 0.52 x 0.2 x 0.19 x 0.33 x 0.98.
  assertClose((await fromCorpus("CancerMAX.xdsl")).nodes[4].table[2], 0.006390384, 1e-12);
  for (const [name, count] of Object.entries({
    "link.bif": 724,
    "munin1.bif": 186,
    "weka-autos.xml": 26,
  })) {
    assert.equal((await fromCorpus(name)).nodes.length, count);
  }
});

test("the corpus's other models are refused by name", needsCorpus, async () => {
  await assertRefused(fromCorpus("Pinball.xdsl"), "unsupported-node", "decision");
  await assertRefused(fromCorpus("tutorial6.xdsl"), "unsupported-node", "dynamic");
  await assertRefused(fromCorpus("tutorial7.xdsl"), "unsupported-node", "equation");
});
