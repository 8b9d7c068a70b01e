// Each score's line opens to its formula, with this clustering's numbers.
import { max, maxIndex, range, sum } from "d3-array";
import type { Agreement, Phrase } from "goldpan";

import { sumOf } from "../../../steps/arithmetic.js";
import type { Block } from "../../../steps/explanation.js";
import { formatCount, formatNumber, formatShare } from "../../../texts/format.js";
import { badge, type ClusterContext, MOST_LISTED, nameOfRow } from "../context.js";
import { clusterTexts } from "../texts.js";
import type { Judgement } from "./judge.js";

const texts = {
  measure: { en: "Score", zh: "指标" },
  better: { en: "Better", zh: "方向" },
  higher: { en: "higher", zh: "越大越好" },
  lower: { en: "lower", zh: "越小越好" },
  hopkins: { en: "Hopkins statistic", zh: "霍普金斯统计量" },
  cophenetic: { en: "Cophenetic correlation", zh: "共性分类相关系数" },
  purity: { en: "Purity", zh: "纯度" },
  rand: { en: "Adjusted Rand index", zh: "调整兰德指数" },
  information: { en: "Normalised mutual information", zh: "标准化互信息" },
  precision: { en: "BCubed precision", zh: "BCubed 精确率" },
  recall: { en: "BCubed recall", zh: "BCubed 召回率" },
  tendency: {
    en: "u is from a uniform spot to the nearest row, and w from a row. About 0.5 means no clusters at all; near 1, strong ones.",
    zh: "u 是随机位置到最近样本的距离，w 是样本到最近邻的距离。约为 0.5 表示没有簇，接近 1 表示聚类趋势明显。",
  },
  silhouette: {
    en: "a is a row's mean distance to its own cluster, and b that to the nearest other. Noise is left out.",
    zh: "a 是样本到本簇的平均距离，b 是到最近的其他簇的平均距离。噪声不参与计算。",
  },
  heights: {
    en: "The correlation, over all pairs of rows, of their distance and the height at which they meet.",
    zh: "所有样本对的距离与它们在树状图中相遇的高度之间的相关系数。",
  },
  spreads: {
    en: "s is a cluster's mean distance to its centre.",
    zh: "s 是簇内样本到中心的平均距离。",
  },
  shares: { en: "n(c, k) is a cell of the table above.", zh: "n(c, k) 是上表中的一格。" },
};

type Measure = [
  name: Phrase | string,
  value: number | null | undefined,
  working: string[],
  better?: Phrase,
];

function gridOf(measures: Measure[], { t }: ClusterContext): Block {
  const lines = measures.flatMap(([name, value, working, better]) =>
    typeof value === "number"
      ? {
          cells: [
            typeof name === "string" ? name : t(name),
            formatNumber(value),
            better ? t(better) : "",
          ],
          working,
        }
      : [],
  );
  return { grid: { head: [t(texts.measure), "", t(texts.better)], lines, wraps: true } };
}

export function innerMeasures(judged: Judgement, context: ClusterContext): Block {
  const { t } = context;
  const { tendency, silhouetteRows, silhouettes, within, nearest, squaredError, betweenSquares } =
    judged;
  const { labels } = judged.found.clustering;
  const members = labels.filter((label) => label >= 0);
  const [n, k] = [members.length, new Set(members).size];
  const [a, b, u, w] = [
    within.at(0),
    nearest.at(0),
    tendency?.uniformTotal,
    tendency?.rowTotal,
  ].map((value) => formatNumber(value ?? 0));
  const example = silhouettes.at(0)
    ? [
        `s(${nameOfRow(silhouetteRows[0], context)}) = (${b} − ${a}) / max(${a}, ${b}) = ${formatShare(silhouettes[0])}`,
      ]
    : [];
  const [between, inside] = [betweenSquares, squaredError].map((value) => formatNumber(value ?? 0));
  return gridOf(
    [
      [
        texts.hopkins,
        tendency?.hopkins,
        [`H = Σu / (Σu + Σw) = ${u} / (${u} + ${w})`, t(texts.tendency)],
      ],
      [
        clusterTexts.silhouette,
        judged.silhouette,
        ["s = (b − a) / max(a, b)", ...example, t(texts.silhouette)],
        texts.higher,
      ],
      [clusterTexts.squaredError, squaredError, ["SSE = Σ ‖x − c‖²"], texts.lower],
      [
        "Davies–Bouldin",
        judged.daviesBouldin,
        [`DB = Σᵢ maxⱼ ((sᵢ + sⱼ) / ‖cᵢ − cⱼ‖) / ${k}`, t(texts.spreads)],
        texts.lower,
      ],
      [
        "Calinski–Harabasz",
        judged.calinskiHarabasz,
        [
          `CH = (SSB / (k − 1)) / (SSE / (n − k)) = (${between} / ${k - 1}) / (${inside} / ${n - k})`,
        ],
        texts.higher,
      ],
      [texts.cophenetic, judged.cophenetic, [t(texts.heights)], texts.higher],
    ],
    context,
  );
}

export function agreementBlocks(agreement: Agreement, context: ClusterContext): Block[] {
  const { found, nameOf, t } = context;
  const { classes, contingency, pairs, entropies } = agreement;
  const { labels } = found.clustering;
  const table = range(0, contingency.length, classes.length).map((start) =>
    contingency.subarray(start, start + classes.length),
  );
  const lines = [...table.entries()]
    .filter(([, counts]) => counts.some(Boolean))
    .slice(0, MOST_LISTED)
    .map(([line, counts]) => {
      const label = line === table.length - 1 ? -1 : line;
      return {
        cells: [
          label < 0 ? { text: t(clusterTexts.noise), swatch: label } : badge(label),
          ...Array.from(counts, (count, each) => ({
            text: formatCount(count),
            isMarked: each === maxIndex(counts),
          })),
        ],
        rows: [...labels.keys()].filter((row) => labels[row] === label),
      };
    });
  const total = formatCount(sum(contingency));
  const [together, expected, most] = [pairs.together, pairs.expected, pairs.most].map(formatNumber);
  const largest = table.map((counts) => max(counts) ?? 0).filter(Boolean);
  const measures: Measure[] = [
    [texts.purity, agreement.purity, [`(${sumOf(largest.map(formatCount))}) / ${total}`]],
    [
      texts.rand,
      agreement.adjustedRand,
      [
        "ARI = (Σ C(n(c, k), 2) − E) / (max − E)",
        `= (${together} − ${expected}) / (${most} − ${expected})`,
      ],
    ],
    [
      texts.information,
      agreement.normalizedMutualInformation,
      [
        `NMI = 2 I / (H(C) + H(K)) = 2 × ${formatShare(agreement.mutualInformation)} / (${sumOf(Array.from(entropies, formatShare))})`,
      ],
    ],
    [
      texts.precision,
      agreement.bCubedPrecision,
      [`Σ (n(c, k)² / n(c)) / ${total}`, t(texts.shares)],
    ],
    [texts.recall, agreement.bCubedRecall, [`Σ (n(c, k)² / n(k)) / ${total}`, t(texts.shares)]],
  ];
  return [
    gridOf(
      measures.map(([name, value, working]) => [name, value, working, texts.higher]),
      context,
    ),
    { grid: { head: [t(clusterTexts.cluster), ...classes.map(nameOf)], lines } },
  ];
}
