import type { Phrase, StepOf } from "goldpan";

import { tidied } from "../../../steps/arithmetic.js";
import type { Explainers, Grid } from "../../../steps/explanation.js";
import { formatNumber } from "../../../texts/format.js";
import { tableTexts } from "../../table/texts.js";
import { type ClusterContext, nameOfRow } from "../context.js";
import { clusterTexts } from "../texts.js";
import { nameOfBranch } from "./explain-merges.js";
import { dendrogramIn } from "./moment.js";

const OUTLINE: Phrase[] = [
  { en: "Take the cluster with the largest diameter.", zh: "取直径最大的簇。" },
  { en: "Its most distant row starts a splinter group.", zh: "平均距离最大的样本先进入分裂组。" },
  {
    en: "Rows join while they are nearer to that group than to the rest.",
    zh: "只要有样本离分裂组比离其余样本更近，就继续加入。",
  },
  {
    en: "Split it so, and repeat until every row is alone.",
    zh: "据此一分为二，重复到每个样本自成一簇。",
  },
];

type Move = StepOf<"diana.move">["details"];

function leanGrid(
  { joins, splinter, rows, toRest, toSplinter }: Move,
  context: ClusterContext,
): Grid {
  const isFirst = joins && splinter.length === 1;
  const head = [
    tableTexts.row,
    { en: "To the rest", zh: "到其余样本" },
    ...(isFirst
      ? []
      : [
          { en: "To the group", zh: "到分裂组" },
          { en: "Difference", zh: "差值" },
        ]),
  ];
  const lines = Array.from(rows, (row, i) => {
    const [rest, group, lean] = tidied(
      Float64Array.of(toRest[i], toSplinter[i], toRest[i] - toSplinter[i]),
    );
    return {
      cells: [
        nameOfRow(row, context),
        ...(isFirst ? [rest] : [rest, group, lean]).map(formatNumber),
      ],
      isMarked: joins && row === splinter.at(-1),
      rows: [row],
    };
  });
  return { head: head.map(context.t), lines };
}

export const splinterExplainers: Explainers<`diana.${"start" | "move" | "split"}`, ClusterContext> =
  {
    "diana.start": ({ diameter }, { t }) => ({
      title: { en: "Start with every row in one cluster", zh: "从包含全部样本的一个簇开始" },
      blocks: [
        { working: [`${t(clusterTexts.diameter)} = max d(a, b) = ${formatNumber(diameter)}`] },
      ],
      outline: { lines: OUTLINE, current: 0 },
    }),

    "diana.move": (details, context) => {
      const { joins, splinter } = details;
      const name = nameOfRow(splinter[splinter.length - 1], context);
      const isFirst = joins && splinter.length === 1;
      const joined = isFirst
        ? { en: `Row ${name} starts the splinter group`, zh: `样本 ${name} 首先进入分裂组` }
        : { en: `Row ${name} joins the splinter group`, zh: `样本 ${name} 加入分裂组` };
      return {
        title: joins
          ? joined
          : { en: "No other row is nearer to the group", zh: "没有样本离分裂组更近了" },
        blocks: [
          { text: { en: "Each row's average dissimilarity:", zh: "各样本的平均相异度：" } },
          { grid: leanGrid(details, context) },
        ],
        outline: { lines: OUTLINE, current: isFirst ? 1 : 2 },
      };
    },

    "diana.split": ({ split }, context) => {
      const tree = dendrogramIn(context.found);
      const whole = tree.root - split;
      const [a, b] = tree.childrenOf(whole).map((child) => nameOfBranch(child, context));
      const diameterOf = (cluster: number): string =>
        `${context.t(clusterTexts.diameter)} ${nameOfBranch(cluster, context)} = ${formatNumber(tree.heightOf(cluster))}`;
      return {
        title: { en: `Split into ${a} and ${b}`, zh: `分裂为 ${a} 与 ${b}` },
        blocks: [{ working: [whole, ...tree.childrenOf(whole)].map(diameterOf) }],
        outline: { lines: OUTLINE, current: 3 },
      };
    },
  };
