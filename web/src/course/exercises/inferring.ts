import { range } from "d3-array";

import { inAnyLanguage } from "../../export/export.js";
import { stateNamesAt } from "../../labs/bayes/nodes.js";
import { formatExact } from "../../texts/format.js";
import { type Maker, type Question, stepsOf } from "./exercise.js";

/** A chain, a common cause and a common effect. A is asked about, C is seen, and B must be summed out. */
const SHAPES: Record<string, string[]>[] = [
  { A: [], B: ["A"], C: ["B"] },
  { B: [], A: ["B"], C: ["B"] },
  { A: [], B: [], C: ["A", "B"] },
];

export const network: Maker = async (draws) => {
  const nodes = Object.entries(draws.pick(SHAPES)).map(([name, parents]) => ({
    name,
    parents,
    states: ["1", "0"],
    table: Float64Array.from(
      draws
        .some(2 ** parents.length, [1, 2, 3, 4, 6, 7, 8, 9])
        .flatMap((tenths) => [tenths / 10, (10 - tenths) / 10]),
    ),
  }));
  const seen = draws.pick(["1", "0"]);
  const built = await draws.gp.network(nodes);
  const { steps, probabilities } = await built.joint(
    ["A"],
    { C: seen },
    { method: "enumeration", trace: true },
  );
  const working = nodes.flatMap(({ name, parents, table }) =>
    range(2 ** parents.length).map((line) => {
      const states = stateNamesAt(
        nodes.filter((node) => parents.includes(node.name)),
        line,
      );
      const given = parents.map((parent, place) => `${parent} = ${states[place]}`).join(", ");
      return `P(${name} = 1${given && ` | ${given}`}) = ${formatExact(table[2 * line])}`;
    }),
  );
  const arcs = nodes.flatMap(({ name, parents }) => parents.map((parent) => `${parent} → ${name}`));
  return {
    state: {
      lab: "bayes",
      network: { kind: "own", name: "?", nodes },
      evidence: [["C", seen]],
      asked: ["A"],
      engine: "enumeration",
      view: "steps",
    },
    statement: [
      {
        text: {
          en: `A network has the arcs ${arcs.join(" and ")}, and each node is 0 or 1. You see C = ${seen}.`,
          zh: `某贝叶斯网络有两条边 ${arcs.join(" 和 ")}，各结点取 0 或 1。现观察到 C = ${seen}。`,
        },
      },
      { working },
    ],
    questions: [
      ...stepsOf(steps, "enumeration.sum").map(({ combination, logTotal, step }): Question => ({
        label: inAnyLanguage(`P(A = ${1 - combination}, C = ${seen})`),
        expected: { number: Math.exp(logTotal) },
        where: { step },
      })),
      {
        label: inAnyLanguage(`P(A = 1 | C = ${seen})`),
        expected: { number: probabilities[0] },
        where: { step: stepsOf(steps, "inference.scale")[0].step },
      },
    ],
  };
};
