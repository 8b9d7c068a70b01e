import { range, sum } from "d3-array";
import type { Factor, Phrase } from "goldpan";

import { subscript, sumOf } from "../../../steps/arithmetic.js";
import type { Block, Explainers, Explanation } from "../../../steps/explanation.js";
import { formatCount, formatNumber } from "../../../texts/format.js";
import { sizeOver, stateNamesAt, statesAt } from "../nodes.js";
import { abridged, assignmentsAt, formatChance, listed, probability } from "../notation.js";
import {
  askedIndexes,
  type Context,
  evidenceSign,
  factorName,
  factorTable,
  namesAt,
  nodesAt,
} from "./context.js";
import { detailsOf } from "./step-marks.js";

// Enumeration and variable elimination, which add up the same products in different orders.

const MOST_LINES = 8;

const SCALE: Phrase = { en: "Divide by the total, which is P(e).", zh: "除以总和，即 P(e)。" };
const OUTLINES = {
  enumeration: [
    {
      en: "Write the joint probability as a product of the tables.",
      zh: "把联合概率写成各概率表的乘积。",
    },
    {
      en: "For each asked state, add it up over the hidden nodes.",
      zh: "对查询结点的每个状态，就隐结点求和。",
    },
    SCALE,
  ],
  elimination: [
    {
      en: "Fix the evidence in the tables, and choose an order.",
      zh: "把证据代入各概率表，并选定消元顺序。",
    },
    {
      en: "Multiply the factors that hold the next node, and sum it out.",
      zh: "把含有下一个结点的因子相乘，再对它求和。",
    },
    { en: "Multiply the factors that are left.", zh: "把剩下的因子相乘。" },
    SCALE,
  ],
};

function outlineAt(current: number, { engine }: Context): Explanation["outline"] {
  const lines = engine === "enumeration" ? OUTLINES.enumeration : OUTLINES.elimination;
  return { lines, current: Math.min(current, lines.length - 1) };
}

function sumOver(names: readonly string[]): string {
  return names.length > 0 ? `Σ[${abridged(names).join(", ")}] ` : "";
}

function productOfFactors(
  factors: readonly Pick<Factor, "id" | "nodes">[],
  context: Context,
): string {
  return abridged(factors.map((factor) => factorName(factor, context))).join(" × ");
}

/** The sum that answers the question, and the nodes that it can do without. */
function formula(
  product: string,
  hidden: Int32Array,
  barren: Int32Array,
  context: Context,
): Block[] {
  const wanted = probability([...context.asked.map(context.nameOf), ...evidenceSign(context)]);
  const left = listed(namesAt(barren, context));
  const text = {
    en: `Left out: ${left.en}. Nothing at or below them is asked or observed, so their tables sum to 1.`,
    zh: `略去的结点：${left.zh}。它们及其后代都未被查询或观测，其概率表求和后为 1。`,
  };
  return [
    { working: [`${wanted} = ${sumOver(namesAt(hidden, context))}${product}`] },
    ...(barren.length > 0 ? [{ text }] : []),
  ];
}

/** "0.7 × 0.25": each factor's part in one entry of their product. Past what was recorded, the entry itself. */
function partsOf(
  product: Factor,
  place: number,
  factors: readonly Factor[],
  context: Context,
): string {
  const states = statesAt(nodesAt(product.nodes, context), place);
  const logs = factors.map(({ nodes, logs: own }) =>
    own.at(
      nodes.reduce(
        (before, node) =>
          before * context.network.nodes[node].states.length + states[product.nodes.indexOf(node)],
        0,
      ),
    ),
  );
  return logs.every((log) => log !== undefined)
    ? abridged(logs.map(formatChance)).join(" × ")
    : formatChance(product.logs[place]);
}

function equation(...sides: string[]): string {
  return [...new Set(sides)].join(" = ");
}

type Code =
  | `enumeration.${"plan" | "sum"}`
  | `elimination.${"plan" | "sum-out" | "multiply"}`
  | "inference.scale";

export const SUM_EXPLAINERS: Explainers<Code, Context> = {
  "enumeration.plan": ({ factors, hidden, barren, termCount }, context) => {
    const product = productOfFactors(
      Array.from(factors, (id) => ({ id, nodes: new Int32Array() })),
      context,
    );
    const count = formatCount(termCount);
    const text = {
      en: `Terms in each sum: ${count}, one for each combination of the hidden nodes' states.`,
      zh: `每个和式有 ${count} 项，隐结点的每种状态组合对应一项。`,
    };
    return {
      title: { en: "Write out the sum", zh: "写出和式" },
      blocks: [...formula(product, hidden, barren, context), { text }],
      outline: outlineAt(0, context),
    };
  },

  "enumeration.sum": ({ combination, entries, logTerms, logTotal }, context) => {
    const [{ hidden, termCount, factors }] = detailsOf(context.steps, "enumeration.plan");
    const states = assignmentsAt(
      nodesAt(askedIndexes(context), context),
      combination,
      context.nameOf,
    );
    const terms = Array.from(logTerms, (_, term) => {
      const own = entries.subarray(term * factors.length, (term + 1) * factors.length);
      return abridged(Array.from(own, formatNumber)).join(" × ");
    });
    const lines = terms.map((_, term) => ({
      cells: [
        ...stateNamesAt(nodesAt(hidden, context), term).map(context.nameOf),
        formatChance(logTerms[term]),
      ],
    }));
    const head = [...namesAt(hidden, context), context.t({ en: "term", zh: "该项" })];
    const working = [
      probability([...states, ...evidenceSign(context)]),
      ...terms.slice(0, MOST_LINES).map((term, index) => `${index === 0 ? "=" : "+"} ${term}`),
      ...(termCount > MOST_LINES ? ["+ …"] : []),
      `= ${formatChance(logTotal)}`,
    ];
    return {
      title: { en: `Add up for ${states.join(", ")}`, zh: `对 ${states.join("、")} 求和` },
      blocks: [
        { working },
        ...(hidden.length > 0 ? [{ grid: { head, lines, textColumns: hidden.length } }] : []),
      ],
      outline: outlineAt(1, context),
    };
  },

  "elimination.plan": ({ factors, barren, order, sizes }, context) => {
    const lines = namesAt(order, context).map((name, turn) => ({
      cells: [`${turn + 1}. ${name}`, formatCount(sizes[turn])],
    }));
    const head = [
      { en: "order", zh: "顺序" },
      { en: "entries in the product", zh: "乘积的项数" },
    ].map(context.t);
    const cost = formatCount(sum(sizes));
    const text = {
      en: `This order costs ${cost} entries in all. Any order gives the same answer.`,
      zh: `按这个顺序共需计算 ${cost} 项。无论什么顺序，结果都相同。`,
    };
    return {
      title: { en: "The factors and the order", zh: "因子与消元顺序" },
      blocks: [
        ...formula(productOfFactors(factors, context), order, barren, context),
        ...(order.length > 0 ? [{ text }, { grid: { head, lines } }] : []),
      ],
      outline: outlineAt(0, context),
    };
  },

  "elimination.sum-out": ({ node, factors, product, result }, context) => {
    const [name] = namesAt([node], context);
    const width = sizeOver(nodesAt([node], context));
    const made = `f${subscript(result.id - 2 * context.network.nodes.length + 1)}`;
    const lines = range(Math.min(MOST_LINES, Math.floor(product.logs.length / width))).map(
      (place) => {
        const terms = range(width).map((state) =>
          partsOf(product, place * width + state, factors, context),
        );
        const states = stateNamesAt(nodesAt(result.nodes, context), place).map(context.nameOf);
        return equation(
          `${made}(${abridged(states).join(", ")})`,
          sumOf(terms),
          formatChance(result.logs[place]),
        );
      },
    );
    return {
      title: { en: `Sum out ${name}`, zh: `消去 ${name}` },
      blocks: [
        {
          working: [
            `${factorName(result, context)} = ${sumOver([name])}${productOfFactors(factors, context)}`,
          ],
        },
        { working: lines },
        ...(lines.length < result.logs.length ? factorTable(result, made, context) : []),
      ],
      outline: outlineAt(1, context),
    };
  },

  "elimination.multiply": ({ factors, product }, context) => {
    const jointOf = (names: string[]): string => probability([...names, ...evidenceSign(context)]);
    const lines = range(Math.min(MOST_LINES, product.logs.length)).map((place) =>
      equation(
        jointOf(assignmentsAt(nodesAt(product.nodes, context), place, context.nameOf)),
        partsOf(product, place, factors, context),
        formatChance(product.logs[place]),
      ),
    );
    return {
      title: { en: "Multiply what is left", zh: "把剩下的因子相乘" },
      blocks: [
        {
          working: [
            `${jointOf(namesAt(product.nodes, context))} = ${productOfFactors(factors, context)}`,
          ],
        },
        { working: lines },
      ],
      outline: outlineAt(2, context),
    };
  },

  "inference.scale": ({ unscaled: { nodes, logs }, logTotal }, context) => {
    const [total, sign] = [formatChance(logTotal), evidenceSign(context)];
    const lines = range(Math.min(MOST_LINES, logs.length)).map((place) => {
      const wanted = probability(
        assignmentsAt(nodesAt(nodes, context), place, context.nameOf),
        sign,
      );
      return `${wanted} = ${formatChance(logs[place])} / ${total} = ${formatChance(logs[place] - logTotal)}`;
    });
    const sides = [
      ...sign.map((each) => `P(${each})`),
      sumOf(Array.from(logs, formatChance)),
      total,
    ];
    return {
      title: { en: "Scale to 1", zh: "归一化" },
      blocks: [{ working: [equation(...sides), ...lines] }],
      outline: outlineAt(3, context),
    };
  },
};
