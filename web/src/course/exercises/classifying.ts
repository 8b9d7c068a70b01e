import { max, range, sum } from "d3-array";
import type { Table } from "goldpan";

import { inAnyLanguage } from "../../export/export.js";
import type { Draws } from "./draws.js";
import { areTied, type Maker, type Question, stepsOf } from "./exercise.js";
import { labOn, tableBlock } from "./tables.js";

const target = "y";
const SIGNS = ["+", "−"];
const FEATURES = { A: ["a1", "a2"], B: ["b1", "b2", "b3"], C: ["c1", "c2"] };

/** The first row is positive, so that + is the first class. Undefined if a class is rare, or a value unused. */
async function categories(draws: Draws, rowCount: number): Promise<Table | undefined> {
  const cells = Object.entries(FEATURES).map(
    ([name, levels]) => [name, range(rowCount).map(() => draws.pick(levels))] as const,
  );
  const y = range(rowCount).map((row) => (row === 0 ? SIGNS[0] : draws.pick(SIGNS)));
  const table = await draws.gp.table({ ...Object.fromEntries(cells), y });
  const isVaried = Object.values(FEATURES).every(
    (levels, feature) => new Set(cells[feature][1]).size === levels.length,
  );
  return isVaried && SIGNS.every((sign) => y.filter((each) => each === sign).length >= 3)
    ? table
    : undefined;
}

export const split: Maker = async (draws) => {
  const table = await categories(draws, 8);
  if (!table) return undefined;
  const params = { maxDepth: 1 };
  const { steps } = await draws.gp.fitClassifier("id3", table, { target, params, trace: true });
  const [root, chosen] = [stepsOf(steps, "tree.root").at(0), stepsOf(steps, "tree.split").at(0)];
  const names = Object.keys(FEATURES);
  if (!root || chosen?.candidates.gains.length !== names.length) return undefined;
  const gains = names.map(
    (_, feature) => chosen.candidates.gains[chosen.candidates.tests.features.indexOf(feature)],
  );
  const best = max(gains) ?? 0;
  // A near tie could not be settled on paper.
  if (best < 0.1 || gains.some((gain) => !areTied(gain, best) && best - gain < 0.02))
    return undefined;
  const where = { step: chosen.step };
  return {
    state: { ...labOn(table, target), classify: { algorithm: "id3", params } },
    statement: [
      {
        text: {
          en: "ID3 is to predict y from A, B and C. Find its first split. Entropies are in bits.",
          zh: "用 ID3 根据 A、B、C 预测 y，求根结点的划分。熵以比特为单位。",
        },
      },
      tableBlock(table),
    ],
    questions: [
      {
        label: { en: "Entropy of y", zh: "y 的熵" },
        expected: { number: root.root.impurities[0] },
        where: { step: root.step },
      },
      ...names.map((name, feature): Question => ({
        label: { en: `Gain of ${name}`, zh: `${name} 的信息增益` },
        expected: { number: gains[feature], slack: 0.003 },
        where,
      })),
      {
        label: { en: "The best split", zh: "最佳划分特征" },
        expected: {
          options: names.map(inAnyLanguage),
          right: range(names.length).filter((feature) => areTied(gains[feature], best)),
        },
        where,
      },
    ],
  };
};

export const naiveBayes: Maker = async (draws) => {
  const table = await categories(draws, 10);
  if (!table) return undefined;
  const query = Object.entries(FEATURES).map(([name, levels]): [string, string] => [
    name,
    draws.pick(levels),
  ]);
  const params = { smoothing: "none" } as const;
  const model = await draws.gp.fitClassifier("naive-bayes", table, { target, params, trace: true });
  const asked = await draws.gp.table(
    Object.fromEntries(query.map(([name, level]) => [name, [level]])),
  );
  const { steps, probabilities } = await model.predict(asked, { trace: true });
  const [[priors], [terms]] = [
    stepsOf(model.steps, "bayes.priors"),
    stepsOf(steps, "additive.terms"),
  ];
  if (probabilities.some((share) => share < 0.05)) return undefined;
  const written = query.map(([, level]) => level).join(", ");
  const where = { view: "answer", query };
  return {
    state: { ...labOn(table, target), classify: { algorithm: "naive-bayes", params } },
    statement: [
      {
        text: {
          en: `Classify x = (${written}) by naive Bayes, with no smoothing.`,
          zh: `用朴素贝叶斯对 x = (${written}) 分类，不做平滑。`,
        },
      },
      tableBlock(table),
    ],
    questions: [
      {
        label: inAnyLanguage("P(+)"),
        expected: { number: priors.counts[0] / sum(priors.counts) },
        where: { step: priors.step },
      },
      ...SIGNS.map((sign, label): Question => ({
        label: inAnyLanguage(`P(${sign}) × P(x | ${sign})`),
        expected: { number: Math.exp(terms.scores[label]) },
        where,
      })),
      {
        label: inAnyLanguage("P(+ | x)"),
        expected: { number: probabilities[0], slack: 0.005 },
        where,
      },
    ],
  };
};

export const knn: Maker = async (draws) => {
  const { gp } = draws;
  const points = draws.points(8, 7);
  const [x1, x2] = [points.x.slice(1), points.y.slice(1)];
  const y = x1.map((_, row) => (row === 0 ? SIGNS[0] : draws.pick(SIGNS)));
  const [table, asked] = await Promise.all([
    gp.table({ x1, x2, y }),
    gp.table({ x1: [points.x[0]], x2: [points.y[0]] }),
  ]);
  const neighborsOf = async (
    nNeighbors: number,
  ): Promise<ReturnType<typeof stepsOf<"knn.vote">>[number]> => {
    const model = await gp.fitClassifier("knn", table, {
      target,
      features: ["x1", "x2"],
      params: { nNeighbors },
    });
    return stepsOf((await model.predict(asked, { trace: true })).steps, "knn.vote")[0];
  };
  const [vote, { rows, distances }] = await Promise.all([neighborsOf(3), neighborsOf(5)]);
  // The third and fourth may tie, if the vote is the same either way.
  const isTied = areTied(distances[2], distances[3]);
  const isMuddled =
    isTied &&
    (y[rows[2]] !== y[rows[3]] ||
      areTied(distances[1], distances[2]) ||
      areTied(distances[3], distances[4]));
  if (isMuddled || vote.totals.length < 2 || vote.totals.includes(0)) return undefined;
  const query = `(${points.x[0]}, ${points.y[0]})`;
  return {
    state: {
      ...labOn(table, target),
      classify: { algorithm: "knn", params: { nNeighbors: 3 } },
      ask: [points.x[0], points.y[0]],
    },
    statement: [
      {
        text: {
          en: `Classify q = ${query} by its 3 nearest neighbours, with Euclidean distance.`,
          zh: `用欧氏距离下的 3 近邻对 q = ${query} 分类。`,
        },
      },
      tableBlock(table),
    ],
    questions: [
      {
        label: { en: "The three nearest rows", zh: "最近的三个样本" },
        expected: { rows: (isTied ? [2, 3] : [2]).map((third) => [rows[0], rows[1], rows[third]]) },
        where: { step: 0 },
      },
      {
        label: { en: "Distance to the third", zh: "到第三近样本的距离" },
        expected: { number: distances[2] },
        where: { step: 0 },
      },
      {
        label: { en: "The class of q", zh: "q 的类别" },
        expected: { options: SIGNS.map(inAnyLanguage), right: [vote.label] },
        where: { step: 1 },
      },
    ],
  };
};

export const adaboost: Maker = async (draws) => {
  const rowCount = 7 + draws.below(4);
  const y = range(rowCount).map((row) => (row === 0 ? SIGNS[0] : draws.pick(SIGNS)));
  const table = await draws.gp.table({ x: range(1, rowCount + 1), y });
  const params = { nEstimators: 1 };
  const { steps, structure } = await draws.gp.fitClassifier("adaboost", table, {
    target,
    params,
    trace: true,
  });
  const round = stepsOf(steps, "boosting.round").at(0);
  const stump = structure.kind === "ensemble" ? structure.members[0].structure : undefined;
  if (!round || stump?.kind !== "tree" || round.error === 0 || round.error > 0.4) return undefined;
  const saidOf = (row: number): string => SIGNS[(SIGNS.indexOf(y[row]) + round.losses[row]) % 2];
  const [left, right, cut] = [saidOf(0), saidOf(rowCount - 1), stump.tests.thresholds[0]];
  if (left === right) return undefined;
  const where = { step: round.step };
  const weightAfter = (loss: number): number => round.nextWeights[round.losses.indexOf(loss)];
  return {
    state: { ...labOn(table, target), classify: { algorithm: "adaboost", params } },
    statement: [
      {
        text: {
          en: `AdaBoost starts with equal weights. Its first stump says ${left} where x ≤ ${cut}, and ${right} elsewhere. Finish the round, with α = ½ ln((1 − ε) / ε).`,
          zh: `AdaBoost 的初始权重相等。第一个决策树桩在 x ≤ ${cut} 时预测 ${left}，否则预测 ${right}。取 α = ½ ln((1 − ε) / ε)，完成这一轮。`,
        },
      },
      tableBlock(table),
    ],
    questions: [
      { label: { en: "The error ε", zh: "错误率 ε" }, expected: { number: round.error }, where },
      { label: inAnyLanguage("α"), expected: { number: round.alpha }, where },
      {
        label: { en: "New weight of a wrong row", zh: "分错样本的新权重" },
        expected: { number: weightAfter(1) },
        where,
      },
      {
        label: { en: "New weight of a right row", zh: "分对样本的新权重" },
        expected: { number: weightAfter(0) },
        where,
      },
    ],
  };
};

export const roc: Maker = async (draws) => {
  const scores = draws.some(8, range(1, 20)).map((twentieths) => twentieths / 20);
  const isPositive = scores.map((score) => Number(draws.below(10) < 2 + 6 * score));
  const { thresholds, truePositives, falsePositives, auc } = await draws.gp.curves(
    scores,
    isPositive,
  );
  const point = 3 + draws.below(3);
  const [positives, negatives] = [sum(isPositive), scores.length - sum(isPositive)];
  if (Math.min(positives, negatives) < 3 || !auc || auc < 0.55 || auc === 1) return undefined;
  const y = isPositive.map((flag) => SIGNS[1 - flag]);
  const cut = thresholds[point];
  return {
    state: {
      view: "by-hand-curves",
      scores: scores.map((score, row) => `${score} ${y[row]}`).join("\n"),
      hide: ["picture", "model", "steps", "table"],
    },
    statement: [
      {
        text: {
          en: `A model gave these scores s. It predicts + where s ≥ ${cut}. Draw its ROC curve.`,
          zh: `某模型给出了下列分数 s，当 s ≥ ${cut} 时预测为 +。画出它的 ROC 曲线。`,
        },
      },
      tableBlock(await draws.gp.table({ s: scores, y })),
    ],
    questions: [
      {
        label: { en: "True-positive rate", zh: "真正例率" },
        expected: { number: truePositives[point + 1] / positives },
        where: { point },
      },
      {
        label: { en: "False-positive rate", zh: "假正例率" },
        expected: { number: falsePositives[point + 1] / negatives },
        where: { point },
      },
      {
        label: { en: "Area under the curve", zh: "曲线下面积 AUC" },
        expected: { number: auc },
        where: {},
      },
    ],
  };
};
