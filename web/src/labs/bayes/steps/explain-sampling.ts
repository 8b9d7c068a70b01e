import { sum } from "d3-array";
import type { Draw, Phrase, StepOf } from "goldpan";

import type { Chart } from "../../../components/chart.js";
import type { Block, Explainers, Explanation } from "../../../steps/explanation.js";
import { formatCount, formatNumber, formatRate, formatShare } from "../../../texts/format.js";
import { sharesOf } from "../beliefs.js";
import { abridged, assignment, formatChance } from "../notation.js";
import { askedIndexes, type Context } from "./context.js";
import { detailsOf } from "./step-marks.js";

const OUTLINES: Partial<Record<Context["engine"], Phrase[]>> = {
  rejection: [
    {
      en: "Draw each node given its parents; stop at one that goes against its finding.",
      zh: "依父结点的状态逐个抽取结点；一旦与证据不符就舍弃。",
    },
    { en: "Count the samples that were kept.", zh: "对保留下来的样本计数。" },
  ],
  "likelihood-weighting": [
    {
      en: "Fix the findings and draw the rest; weigh by the findings' likelihood.",
      zh: "固定证据结点，抽取其余结点，以证据的似然为权重。",
    },
    { en: "Add up the weights on each state.", zh: "累加各状态上的权重。" },
  ],
  gibbs: [
    {
      en: "Draw each unobserved node again, given its Markov blanket.",
      zh: "给定马尔可夫毯，逐个重新抽取未观测结点。",
    },
    { en: "Count the states after each sweep.", zh: "每扫描一遍后对各状态计数。" },
  ],
};

function outlineAt(current: number, { engine }: Context): Explanation["outline"] {
  return { lines: OUTLINES[engine] ?? [], current };
}

/** The estimate for the asked node's first state as the samples come, up to `count` of them. */
export function convergence(count: number, context: Context): Block[] {
  const { network, steps, exact, nameOf, t } = context;
  const [index] = askedIndexes(context);
  const node = network.nodes[index];
  const first = sum(network.nodes.slice(0, index), ({ states }) => states.length);
  const tallies = [...detailsOf(steps, "sampling.sample"), ...detailsOf(steps, "sampling.tally")];
  const truth = exact?.isExact ? sharesOf([node], exact).at(0) : undefined;
  const charts = node.states.slice(0, 1).map((state): Chart => ({
    name: state,
    x: {
      title: t({ en: "samples", zh: "样本数" }),
      format: (power) => formatCount(Math.round(10 ** power)),
      isWhole: true,
    },
    y: { title: assignment(node.name, state, nameOf), format: formatRate, startsAtZero: true },
    xs: tallies.map((tally) => Math.log10(tally.count)),
    series: [
      ...(truth === undefined
        ? []
        : [{ name: t({ en: "exact", zh: "精确值" }), ys: tallies.map(() => truth) }]),
      {
        name: t({ en: "estimate", zh: "估计值" }),
        ys: tallies.map((tally) => (tally.count <= count ? tally.marginals[first] : NaN)),
      },
    ],
    marked: tallies.filter((tally) => tally.count <= count).length - 1,
  }));
  return tallies.length > 1 ? [{ label: { en: "State", zh: "状态" }, charts }] : [];
}

function drawsTable(draws: readonly Draw[], { network, nameOf, t }: Context): Block {
  const head = [
    { en: "node", zh: "结点" },
    { en: "chances", zh: "各状态的概率" },
    { en: "random", zh: "随机数" },
    { en: "state", zh: "状态" },
  ].map(t);
  const lines = draws.map(({ node, chances, number, state }) => ({
    cells: [
      nameOf(network.nodes[node].name),
      abridged(Array.from(chances, formatNumber), 4).join(", "),
      Number.isNaN(number) ? t({ en: "fixed", zh: "固定" }) : formatShare(number),
      nameOf(network.nodes[node].states[state]),
    ],
    isMarked: Number.isNaN(number),
  }));
  return { grid: { head, lines, textColumns: 2 } };
}

function verdictOn(
  { draws, logWeight, hasJumped }: StepOf<"sampling.sample">["details"],
  context: Context,
): Block {
  if (context.engine === "likelihood-weighting") {
    const fixed = draws.filter(({ number }) => Number.isNaN(number));
    const parts = abridged(fixed.map(({ chances, state }) => formatNumber(chances[state])));
    const isWhole = fixed.length > 1 && fixed.length === context.evidence.length;
    return {
      working: [`w = ${isWhole ? `${parts.join(" × ")} = ` : ""}${formatChance(logWeight)}`],
    };
  }
  if (context.engine === "gibbs") {
    const text = hasJumped
      ? {
          en: "The chain first jumped to a fresh sample, as zeros in the tables could trap it.",
          zh: "概率表中的 0 可能困住马尔可夫链，所以这一遍先跳到了一个新样本。",
        }
      : {
          en: "A node's chances are in proportion to its own table entry times its children's.",
          zh: "各状态的概率正比于该结点的表项与其子结点表项的乘积。",
        };
    return { text };
  }
  const text = Number.isFinite(logWeight)
    ? { en: "It agrees with the evidence, so it is kept.", zh: "它与证据相符，予以保留。" }
    : {
        en: "Its last node goes against the evidence, so it is thrown away.",
        zh: "最后抽取的结点与证据不符，予以舍弃。",
      };
  return { text };
}

export const SAMPLING_EXPLAINERS: Explainers<"sampling.sample" | "sampling.tally", Context> = {
  "sampling.sample": (details, context) => {
    const text = {
      en: "The state drawn is the first whose running total of chances passes the random number.",
      zh: "把各状态的概率依次累加，首先超过随机数的那个状态即被抽中。",
    };
    return {
      title: { en: `Sample ${details.count}`, zh: `第 ${details.count} 个样本` },
      blocks: [drawsTable(details.draws, context), verdictOn(details, context), { text }],
      outline: outlineAt(0, context),
    };
  },

  "sampling.tally": ({ count, worth }, context) => {
    const [drawn, useful] = [count, Math.round(worth)].map(formatCount);
    const texts: Partial<Record<Context["engine"], Phrase>> = {
      rejection: { en: `${useful} of them were kept.`, zh: `其中 ${useful} 个被保留。` },
      "likelihood-weighting": {
        en: `Their weights make them worth (Σw)² / Σw² = ${useful} equal samples.`,
        zh: `按权重折算，相当于 (Σw)² / Σw² = ${useful} 个等权样本。`,
      },
    };
    const text = texts[context.engine] ?? {
      en: "Each sample follows from the one before, so they are worth fewer than independent ones.",
      zh: "每个样本都由前一个得出，因此不如同样多的独立样本有效。",
    };
    return {
      title: { en: `After ${drawn} samples`, zh: `抽取 ${drawn} 个样本之后` },
      blocks: [...convergence(count, context), { text }],
      outline: outlineAt(1, context),
    };
  },
};
