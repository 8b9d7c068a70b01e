import { mean, mode } from "d3-array";
import type { Column, Phrase } from "goldpan";

import { sumOf } from "../../../steps/arithmetic.js";
import { type Explainers, type Explanation, unbroken } from "../../../steps/explanation.js";
import { formatCount, formatEstimate, formatFixed, formatValue } from "../../../texts/format.js";
import { listedColumns } from "../centers/tables.js";
import { badge, type ClusterContext, nameOfRow } from "../context.js";
import { groupRows } from "../hulls.js";
import { clusterTexts } from "../texts.js";

const OUTLINE: Phrase[] = [
  { en: "Take the next row down from the root.", zh: "让下一个样本从根结点开始向下走。" },
  {
    en: "At each node, do whichever of insert, new, merge and split has the most category utility.",
    zh: "在每个结点，从归入、新建、合并、分裂中选分类效用最大的操作。",
  },
  { en: "At a leaf, stay or part from it.", zh: "到达叶结点后，并入其中或与它分开。" },
];

const OPERATORS: [action: string, name: Phrase][] = [
  ["insert", { en: "Insert into the best child", zh: "归入最合适的子结点" }],
  ["new", { en: "Make a new child", zh: "新建一个子结点" }],
  ["merge", { en: "Merge the best two children", zh: "合并最合适的两个子结点" }],
  ["split", { en: "Split the best child", zh: "分裂最合适的子结点" }],
];
const AT_A_LEAF: typeof OPERATORS = [
  ["stay", { en: "Stay in the leaf", zh: "并入叶结点" }],
  ["fork", { en: "Part from the leaf", zh: "与叶结点分开" }],
];
const FORMULA = "CU = Σ P(C) [Σ P(v | C)² − Σ P(v)²] / k";
const MOST_CONCEPTS_DESCRIBED = 8;

/** A category's commonest value and its share, or a number's mean. */
function describe(column: Column, rows: number[], { nameOf }: ClusterContext): string {
  const cells = rows.map((row) => column.values[row]);
  if (column.kind === "numeric") return formatEstimate(column, mean(cells) ?? NaN);
  const level = mode(cells);
  return level >= 0
    ? `${formatValue(column, level, nameOf)} ${cells.filter((cell) => cell === level).length}/${cells.length}`
    : "";
}

export function explainConcepts(context: ClusterContext): Explanation {
  const { found, nameOf, t } = context;
  const groups = groupRows(found.clustering.labels, found.clustering.clusterCount).slice(
    0,
    MOST_CONCEPTS_DESCRIBED,
  );
  const lines = [
    { cells: [t(clusterTexts.size), ...groups.map(({ length }) => formatCount(length))] },
    ...listedColumns(found).map((column) => ({
      cells: [nameOf(column.name), ...groups.map((rows) => describe(column, rows, context))],
    })),
  ];
  return {
    title: { en: "What each concept is like", zh: "各概念的特征" },
    blocks: [{ grid: { head: ["", ...groups.map((_, label) => badge(label))], lines } }],
  };
}

export const conceptExplainers: Explainers<"cobweb.place", ClusterContext> = {
  "cobweb.place": (details, context) => {
    const { row, action, utilities, hosts, gains } = details;
    const { t } = context;
    const [, chosen] =
      [...OPERATORS, ...AT_A_LEAF].find(([each]) => each === action) ?? OPERATORS[0];
    const name = nameOfRow(row, context);
    const title = {
      en: `Row ${name}: ${chosen.en.toLowerCase()}`,
      zh: `样本 ${name}：${chosen.zh}`,
    };
    const place = Math.max(
      0,
      OPERATORS.findIndex(([each]) => each === action),
    );
    const terms =
      gains.length > 0
        ? [
            `= (${sumOf(Array.from(gains, (gain) => formatFixed(gain, 4)))}) / ${gains.length} ${unbroken(`= ${formatFixed(utilities[place], 4)}`)}`,
          ]
        : [];
    if (hosts.length === 0) {
      const stays = {
        en: "Parting them would be worth no more than the cutoff.",
        zh: "把它们分开的效用不超过截止阈值。",
      };
      const first = { en: "The first row is the whole tree.", zh: "第一个样本就是整棵树。" };
      return {
        title,
        blocks:
          action === "stay"
            ? [{ text: row === 0 ? first : stays }]
            : [{ working: [FORMULA, ...terms] }],
        outline: { lines: OUTLINE, current: 2 },
      };
    }
    const lines = OPERATORS.map(([each, phrase], index) => ({
      cells: [
        t(phrase),
        index >= utilities.length || (each === "merge" && utilities[index] === 0)
          ? "–"
          : formatFixed(utilities[index], 4),
      ],
      isMarked: each === action,
    }));
    return {
      title,
      blocks: [
        { grid: { head: ["", t(clusterTexts.categoryUtility)], lines, wraps: true } },
        { working: [FORMULA, ...terms] },
      ],
      outline: { lines: OUTLINE, current: 1 },
    };
  },
};
