import type { ParameterInfo } from "../catalog.js";
import type { Limit } from "../error.js";
import type { ErrorDetails } from "../events.js";
import { describeAllowed, describeExpectation, LIMIT_NOUNS } from "./allowed.js";
import { en, quote, zh, type EventTexts } from "./language.js";

function show(value: unknown): string {
  return typeof value === "number" ? String(value) : JSON.stringify(value).slice(0, 60);
}

export const callErrorTexts = {
  cancelled: () => ({ en: "Cancelled.", zh: "已取消。" }),
  "load-failed": ({ cause }) => ({
    en: `A part of Goldpan did not load (${cause}). Check that all of its files were copied.`,
    zh: `Goldpan 的一部分未能加载（${cause}）。请检查文件是否复制完整。`,
  }),
  "wasm-unavailable": ({ cause }) => ({
    en: `WebAssembly cannot run here. Goldpan needs a recent browser, and any content security policy must allow 'wasm-unsafe-eval'. (${cause})`,
    zh: `这里无法运行 WebAssembly。Goldpan 需要较新的浏览器；如有内容安全策略，须允许 'wasm-unsafe-eval'。（${cause}）`,
  }),
  "worker-lost": ({ cause }) => ({
    en: `The background work stopped unexpectedly (${cause}). Your data is intact; try again.`,
    zh: `后台计算意外中止（${cause}）。数据没有丢失，请重试。`,
  }),
  "out-of-memory": () => ({
    en: "There is not enough memory for this. Try fewer rows or columns.",
    zh: "内存不足。请减少行数或列数后重试。",
  }),
  internal: ({ cause }) => ({
    en: `Something went wrong inside Goldpan: ${cause}`,
    zh: `Goldpan 内部出错：${cause}`,
  }),
  "too-large": ({ limit, size, most }) => {
    const noun = LIMIT_NOUNS[limit as Limit];
    const [needed, allowed] = [size, most].map((count) => count.toLocaleString("en"));
    return {
      en: `Goldpan takes at most ${allowed} ${noun.en}; this has ${needed}.`,
      zh: `${noun.zh}最多为 ${allowed}，而这里是 ${needed}。`,
    };
  },

  "distances-not-square": ({ rowCount, columnCount }) => ({
    en: `A distance matrix has a column for each row; this has ${en.count(rowCount, "row")} and ${en.count(columnCount, "column")}.`,
    zh: `距离矩阵的行数与列数必须相等，而这里有 ${rowCount} 行、${columnCount} 列。`,
  }),
  "bad-distance": ({ first, second }) =>
    first === second
      ? {
          en: `Row ${first + 1} must be at distance 0 from itself.`,
          zh: `第 ${first + 1} 行到自身的距离必须是 0。`,
        }
      : {
          en: `The distance between rows ${first + 1} and ${second + 1} is missing, negative, or not the same both ways.`,
          zh: `第 ${first + 1} 行与第 ${second + 1} 行之间的距离缺失、为负，或两个方向不一致。`,
        },
  "bad-option": ({ option, expected }) => ({
    en: `${option} must be ${describeExpectation(expected).en}.`,
    zh: `${option} 必须是${describeExpectation(expected).zh}。`,
  }),
  "unknown-option": ({ option, known }) => ({
    en: `There is no option ${quote(option)}. The options are ${known.join(", ")}.`,
    zh: `没有名为${quote(option)}的选项。可用的选项有 ${known.join("、")}。`,
  }),
  "unknown-algorithm": ({ algorithm, task, known }) => ({
    en: `There is no algorithm ${quote(algorithm)} to ${task} with. Choose from ${known.join(", ")}.`,
    zh: `没有名为${quote(algorithm)}的${{ classify: "分类", regress: "回归" }[task] ?? "聚类"}算法。可选的有 ${known.join("、")}。`,
  }),
  "unknown-shape": ({ shape, known }) => ({
    en: `There is no shape ${quote(shape)}. Choose from ${en.list(known)}.`,
    zh: `没有名为${quote(shape)}的形状。可选的有 ${zh.list(known)}。`,
  }),
  "unknown-parameter": ({ parameter, algorithm, known }) => ({
    en: `${algorithm} has no parameter ${quote(parameter)}. It takes ${known.join(", ")}.`,
    zh: `${algorithm} 没有参数${quote(parameter)}。它的参数有 ${known.join("、")}。`,
  }),
  "bad-parameter": ({ parameter, value, declaration }) => {
    const allowed = describeAllowed(declaration as ParameterInfo);
    return {
      en: `${parameter} must be ${allowed.en}, not ${show(value)}.`,
      zh: `${parameter} 必须是${allowed.zh}，不能是 ${show(value)}。`,
    };
  },
  "bad-point": ({ parameter, point, featureCount }) => ({
    en: `Point ${point + 1} of ${parameter} must have ${en.count(featureCount, "number")}, one for each feature; for a category, its level's index.`,
    zh: `${parameter} 的第 ${point + 1} 个点必须有 ${featureCount} 个数，每个特征一个；类别型特征用取值的序号。`,
  }),
  "bad-row": ({ parameter, row, rowCount }) => ({
    en: `${parameter} names row ${row}, but the table has ${en.count(rowCount, "row")}.`,
    zh: `${parameter} 中有第 ${row} 行，但表只有 ${rowCount} 行。`,
  }),
  "wrong-length": ({ parameter, length, expected }) => ({
    en: `${parameter} needs ${en.count(expected, "number")} here, or one for all; it has ${length}.`,
    zh: `这里的 ${parameter} 需要 ${expected} 个数（或用一个数代表全部），现在有 ${length} 个。`,
  }),
  "empty-sample": ({ sample }) => ({
    en: `Sample ${sample + 1} has no row to learn from.`,
    zh: `第 ${sample + 1} 个采样集中没有可用于学习的行。`,
  }),

  "unknown-level": ({ column, level, known }) => ({
    en: `Column ${quote(column)} has no value ${quote(level)}. Its values are ${en.names(known)}.`,
    zh: `${quote(column)}列没有取值${quote(level)}。它的取值有${zh.names(known)}。`,
  }),
  "unknown-column": ({ column, known }) => ({
    en: `There is no column ${quote(column)}. The columns are ${en.names(known)}.`,
    zh: `没有名为${quote(column)}的列。现有的列是${zh.names(known)}。`,
  }),
  "bad-column": ({ column }) => ({
    en: `Column ${quote(column)} must hold values of one kind: numbers, dates, or categories that are among its levels.`,
    zh: `${quote(column)}列的值必须是同一种类型：数值、日期，或已列出的类别。`,
  }),
  "uneven-columns": ({ column, length, expected }) => ({
    en: `Column ${quote(column)} has ${en.count(length, "value")}, but the table has ${en.count(expected, "row")}.`,
    zh: `${quote(column)}列有 ${length} 个值，而表有 ${expected} 行。`,
  }),
  "column-kind-changed": ({ column }) => ({
    en: `Column ${quote(column)} held numbers in training, but holds categories here.`,
    zh: `${quote(column)}列在训练时是数值，这里却是类别。`,
  }),
  "column-unit-changed": ({ column, trained, found }) => ({
    en: `Column ${quote(column)} was in ${quote(trained)} in training, but is in ${quote(found)} here.`,
    zh: `${quote(column)}列在训练时的单位是${quote(trained)}，这里却是${quote(found)}。`,
  }),
  "number-too-large": ({ column, row, most }) => ({
    en: `Row ${row + 1} of column ${quote(column)} is infinite or beyond ±${most}.`,
    zh: `${quote(column)}列第 ${row + 1} 行的值为无穷大或超出了 ±${most}。`,
  }),
  "target-as-feature": ({ column }) => ({
    en: `Column ${quote(column)} is the target, so it cannot also be a feature.`,
    zh: `${quote(column)}是目标列，不能同时用作特征。`,
  }),
  "target-not-numeric": ({ column }) => ({
    en: `Column ${quote(column)} holds categories, and regression needs numbers. Use a classifier.`,
    zh: `${quote(column)}列是类别，而回归需要数值。请改用分类算法。`,
  }),
  "too-few-rows": () => ({
    en: "There are too few rows to hold some out for testing.",
    zh: "行数太少，无法留出测试集。",
  }),
  "unknown-class": ({ name, known }) => ({
    en: `There is no class ${quote(name)}. The classes are ${en.names(known)}.`,
    zh: `没有类别${quote(name)}。现有的类别是${zh.names(known)}。`,
  }),
  "no-class-in-common": ({ found, known }) => ({
    en: `The test table's classes, ${en.names(found)}, are none of the training table's: ${en.names(known)}.`,
    zh: `测试表的类别${zh.names(found)}与训练表的类别${zh.names(known)}没有一个相同。`,
  }),
  "no-features": () => ({
    en: "There is no column to learn from besides the target.",
    zh: "除目标列外，没有可用于学习的列。",
  }),
  "no-rows": () => ({
    en: "There is no row to learn from: each one lacks its target or has no weight, or the table is empty.",
    zh: "没有可用于学习的行：各行缺少目标值或权重为 0，或者表是空的。",
  }),
} satisfies Partial<EventTexts<ErrorDetails>>;
