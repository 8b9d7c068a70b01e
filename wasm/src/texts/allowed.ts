import type { ParameterInfo } from "../catalog.js";
import type { Limit } from "../error.js";
import type { Expectation } from "../events.js";
import { en, quote, zh, type Phrase } from "./language.js";

const EXPECTATIONS: Record<Extract<Expectation, string>, Phrase> = {
  count: { en: "a whole number of at least 1", zh: "不小于 1 的整数" },
  seed: { en: "a whole number of at least 0", zh: "不小于 0 的整数" },
  fraction: { en: "a number from 0 to 1", zh: "0 到 1 之间的数" },
  number: { en: "a finite number", zh: "有限的数" },
  range: { en: "two finite numbers, the lower first", zh: "从小到大的两个有限的数" },
  flag: { en: "true or false", zh: "true 或 false" },
  record: { en: "an object of names and values", zh: "由名称和值组成的对象" },
  bytes: { en: "a Uint8Array, an ArrayBuffer or a string", zh: "Uint8Array、ArrayBuffer 或字符串" },
  table: { en: "a table from readTable or table", zh: "由 readTable 或 table 得到的表" },
  "sheet-name": { en: "the name of a sheet", zh: "某个工作表的名称" },
  "column-name": { en: "the name of a column", zh: "某一列的名称" },
  "column-names": { en: "a list of different names", zh: "互不相同的名称列表" },
  targets: {
    en: "the name of a column, or a list of different names",
    zh: "某一列的名称，或互不相同的名称列表",
  },
  "parameter-name": { en: "the name of a parameter", zh: "某个参数的名称" },
  list: { en: "a list", zh: "列表" },
  member: { en: "the index of one of an ensemble's members", zh: "集成中某个成员的序号" },
  "member-count": {
    en: "from 1 to the number of an ensemble's members",
    zh: "1 到集成的成员数之间的整数",
  },
  "normal-classes": {
    en: "two classes, each with a mean, and a deviation and any prior above 0",
    zh: "两个类别，各有 mean，且 deviation 和 prior 大于 0",
  },
  step: { en: "the index of one of the model's steps", zh: "模型某个步骤的序号" },
  signals: {
    en: "a list of indexes below the model's signalCount",
    zh: "小于模型 signalCount 的序号列表",
  },
  rules: {
    en: "a list of rules, each with conditions and a class",
    zh: "规则列表，每条规则包含 conditions 和 class",
  },
  axes: { en: "the names of one or two different features", zh: "一个或两个不同特征的名称" },
  weights: {
    en: "one number for each row, either 0 or from 1e-30 to 1e30",
    zh: "每行一个数，取 0 或 1e-30 到 1e30 之间的值",
  },
  labels: {
    en: "a cluster's number for each row, from 0, or −1 for noise",
    zh: "每行一个簇编号（从 0 开始，噪声为 −1）",
  },
  rows: { en: "a list of row indexes, from 0", zh: "行索引的列表（从 0 开始）" },
  "two-rows": { en: "two different row indexes, from 0", zh: "两个不同的行索引（从 0 开始）" },
  graph: {
    en: "boxes with a width and a height, and arcs that are pairs of their indexes",
    zh: "含 width 和 height 的 boxes，以及由其下标对组成的 arcs",
  },
  merges: { en: "the merges of a hierarchical clustering", zh: "层次聚类得到的 merges" },
  structure: {
    en: "a list of nodes, each with a name, states and parents",
    zh: "结点列表，每个结点包含 name、states 和 parents",
  },
  entry: {
    en: "a node, one of its states, and as `given` a state for each of its parents",
    zh: "一个结点、它的某个状态，以及 given 中每个父结点的状态",
  },
  part: { en: "a number above 0 and below 1", zh: "大于 0 且小于 1 的数" },
  "second-part": {
    en: "a share of at least 0 that, with testFraction, leaves rows to train on",
    zh: "不小于 0 的比例，且与 testFraction 之和小于 1",
  },
  fractions: { en: "a list of numbers from 0 to 1", zh: "0 到 1 之间的数的列表" },
  positive: { en: "a number above 0, up to a million", zh: "大于 0 且不超过一百万的数" },
  folds: {
    en: "a whole number of at least 2, or a whole number for each row",
    zh: "不小于 2 的整数，或每行一个整数",
  },
  "bin-count": { en: "a whole number from 2 to 1,000", zh: "2 到 1000 之间的整数" },
  samples: { en: "a whole number from 3 to 1,000", zh: "3 到 1000 之间的整数" },
  numbers: { en: "a list of finite numbers", zh: "有限的数的列表" },
  flags: { en: "true or false for each score", zh: "每个分数对应一个 true 或 false" },
  costs: {
    en: "a row for each actual class, with a number for each predicted class",
    zh: "每个真实类别一行，其中每个预测类别一个数",
  },
  confusion: {
    en: "a square of counts, none negative and not all 0",
    zh: "计数组成的方阵，不能为负，也不能全为 0",
  },
  decision: {
    en: "“likeliest”, “least-cost”, or a threshold from 0 to 1 with a positiveClass",
    zh: "“likeliest”、“least-cost”，或 0 到 1 之间的阈值（需给出 positiveClass）",
  },
  "class-weights": {
    en: "for a classifier, “balanced” or an object of classes and weights from 1e-9 to 1e9",
    zh: "（仅分类器）“balanced”，或由类别和 1e-9 到 1e9 之间的权重组成的对象",
  },
  grid: {
    en: "an object of parameters, each with a list of values",
    zh: "由参数及其取值列表组成的对象",
  },
  "same-splits": {
    en: "two results of evaluate with the same table, target, method and seed",
    zh: "用相同的表、目标、方法和随机种子得到的两个 evaluate 结果",
  },
  nodes: {
    en: "a list of nodes, each with a name, states, parents and a table",
    zh: "结点列表，每个结点包含 name、states、parents 和 table",
  },
};

export function describeExpectation(expected: Expectation): Phrase {
  if (typeof expected === "string") return EXPECTATIONS[expected];
  return { en: `one of ${en.names(expected)}`, zh: `${zh.names(expected)}之一` };
}

const UNBOUNDED = 2 ** 31 - 1;

function describeRange(kind: "integer" | "real", [least, most]: readonly [number, number]): Phrase {
  const noun =
    kind === "integer" ? { en: "a whole number", zh: "整数" } : { en: "a number", zh: "数" };
  return most === UNBOUNDED
    ? { en: `${noun.en} of at least ${least}`, zh: `不小于 ${least} 的${noun.zh}` }
    : { en: `${noun.en} from ${least} to ${most}`, zh: `${least} 到 ${most} 之间的${noun.zh}` };
}

function describeKind(parameter: ParameterInfo): Phrase {
  switch (parameter.kind) {
    case "learner":
      return { en: "an algorithm's id", zh: "某个算法的 id" };
    case "flag":
      return EXPECTATIONS.flag;
    case "numbers": {
      const each = describeRange(parameter.whole ? "integer" : "real", parameter.itemRange);
      return { en: `${each.en}, or a list of such`, zh: `${each.zh}，或这样的数的列表` };
    }
    case "rows":
      return {
        en: "lists of row numbers, which count from 1",
        zh: "若干个行号列表（行号从 1 起）",
      };
    case "choice":
      return describeExpectation(parameter.choices);
    default:
      return describeRange(parameter.kind, parameter.range);
  }
}

export function describeAllowed(parameter: ParameterInfo): Phrase {
  const names = parameter.kind === "choice" ? [] : parameter.choices.map(quote);
  const takesPoints = parameter.kind === "choice" && parameter.takesPoints;
  const options: Phrase[] = [
    describeKind(parameter),
    ...[...names, ...(parameter.nullable ? ["null"] : [])].map((name) => ({
      en: name,
      zh: ` ${name}`,
    })),
    ...(takesPoints ? [{ en: "a list of points", zh: "点的列表" }] : []),
  ];
  return {
    en: options.map((option) => option.en).join(", or "),
    zh: options.map((option) => option.zh).join("，或"),
  };
}

/** What each limit counts. */
export const LIMIT_NOUNS: Record<Limit, Phrase> = {
  modelBytes: { en: "bytes in a model's file", zh: "模型文件的字节数" },
  bytes: { en: "bytes in a file", zh: "文件的字节数" },
  unpackedBytes: { en: "bytes in a workbook once unpacked", zh: "工作簿解压后的字节数" },
  levels: { en: "categories in a column", zh: "一列中的类别数" },
  rows: { en: "rows", zh: "行数" },
  columns: { en: "columns", zh: "列数" },
  cells: {
    en: "cells, counting a column for each category where they are encoded",
    zh: "单元格数（编码后每个类别算一列）",
  },
  classes: { en: "classes in the target", zh: "目标列的类别数" },
  pixels: { en: "pixels", zh: "像素数" },
  matrixRows: {
    en: "rows for a method that needs the whole distance matrix, though a sample would do",
    zh: "需要完整距离矩阵的方法的行数（可以改用抽样）",
  },
  pairedRows: {
    en: "rows for a method that measures every pair, though a sample would do",
    zh: "需要计算每一对样本的方法的行数（可以改用抽样）",
  },
  members: { en: "members of an ensemble", zh: "集成的成员数" },
  ensembleBytes: { en: "bytes in an ensemble's members", zh: "集成中各成员的总字节数" },
  equations: {
    en: "rows or columns, whichever are fewer, for least squares",
    zh: "最小二乘的行数和列数中的较小者",
  },
  weights: { en: "weights in a neural network", zh: "神经网络的权重数" },
  neighbors: { en: "neighbours in all", zh: "近邻总数" },
  searchedColumns: { en: "features in a search for arcs", zh: "搜索网络结构时的特征数" },
  learntEntries: { en: "entries in a learnt network's tables", zh: "学到的网络中概率表的总项数" },
  splits: { en: "fits in one evaluation", zh: "一次评估中的训练次数" },
  nodes: { en: "nodes in a network", zh: "网络的结点数" },
  cliqueEntries: { en: "table entries for exact inference", zh: "精确推理所需的表项数" },
  terms: { en: "terms in an enumeration", zh: "枚举的项数" },
  samples: { en: "samples", zh: "采样次数" },
};
