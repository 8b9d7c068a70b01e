import { cross, range } from "d3-array";

import { Dendrogram } from "../../labs/cluster/hierarchy/dendrogram.js";
import { areTied, type Maker, type Question, stepsOf } from "./exercise.js";
import { labOn, tableBlock } from "./tables.js";

const features = ["x", "y"];

export const kMeans: Maker = async (draws) => {
  const points = draws.points(7, 9);
  const table = await draws.gp.table(points);
  const starts = draws.some(2, range(table.rowCount));
  const params = { init: starts.map((row) => [points.x[row], points.y[row]]) };
  const { steps } = await draws.gp.cluster("k-means", table, { features, params, trace: true });
  const [[assign], [update]] = [stepsOf(steps, "k-means.assign"), stepsOf(steps, "k-means.update")];
  const first = range(table.rowCount).filter((row) => assign.labels[row] === 0);
  // Either side of a tie would lead to other centres.
  const hasTie = range(table.rowCount).some((row) =>
    areTied(assign.distances[2 * row], assign.distances[2 * row + 1]),
  );
  if (hasTie || first.length < 3 || first.length > 4) return undefined;
  const [a, b] = starts.map((row) => row + 1);
  return {
    state: { ...labOn(table, ""), lab: "cluster", cluster: { algorithm: "k-means", params } },
    statement: [
      {
        text: {
          en: `k-means starts with centre 1 on row ${a} and centre 2 on row ${b}. Do one iteration.`,
          zh: `k 均值以样本 ${a} 为中心 1、样本 ${b} 为中心 2。完成一次迭代。`,
        },
      },
      tableBlock(table),
    ],
    questions: [
      {
        label: { en: "The rows of cluster 1", zh: "簇 1 的样本" },
        expected: { rows: [first] },
        where: { step: assign.step },
      },
      ...cross([0, 1], [0, 1], (center, side): Question => ({
        label: {
          en: `New centre ${center + 1}: ${features[side]}`,
          zh: `新中心 ${center + 1} 的 ${features[side]}`,
        },
        expected: { number: update.centers[2 * center + side] },
        where: { step: update.step },
      })),
    ],
  };
};

const LINKAGES = [
  ["single", { en: "single", zh: "单链接（最小距离）" }],
  ["complete", { en: "complete", zh: "全链接（最大距离）" }],
  ["average", { en: "average", zh: "均链接（平均距离）" }],
] as const;

export const merge: Maker = async (draws) => {
  const table = await draws.gp.table(draws.points(5, 9));
  const [linkage, name] = draws.pick(LINKAGES);
  const params = { linkage, metric: "manhattan", nClusters: 1 } as const;
  const { steps, merges = new Float64Array() } = await draws.gp.cluster("agnes", table, {
    features,
    params,
    trace: true,
  });
  const tree = new Dendrogram(merges);
  const asked = stepsOf(steps, "agnes.merge").slice(0, 3);
  // Only the last that is asked about may be a tie, as each side would lead elsewhere.
  if (asked.slice(0, -1).some(({ tied }) => tied)) return undefined;
  const questions = asked.flatMap(({ merge: turn, clusters, distances, step }): Question[] => {
    const height = tree.heightOf(tree.rowCount + turn);
    const pairs = cross(clusters.keys(), clusters.keys()).filter(
      ([a, b]) => b < a && areTied(distances[a * clusters.length + b], height),
    );
    const rows = pairs.map((pair) => pair.flatMap((place) => [...tree.rowsOf(clusters[place])]));
    return [
      {
        label: {
          en: `Merge ${turn + 1}: the new cluster's rows`,
          zh: `第 ${turn + 1} 次合并：新簇的样本`,
        },
        expected: { rows },
        where: { step },
      },
      {
        label: { en: `Merge ${turn + 1}: the distance`, zh: `第 ${turn + 1} 次合并：距离` },
        expected: { number: height },
        where: { step },
      },
    ];
  });
  return {
    state: { ...labOn(table, ""), lab: "cluster", cluster: { algorithm: "agnes", params } },
    statement: [
      {
        text: {
          en: `Make the first three merges of AGNES, with Manhattan distance and ${name.en} linkage.`,
          zh: `用曼哈顿距离和${name.zh}，完成 AGNES 的前三次合并。`,
        },
      },
      tableBlock(table),
    ],
    questions,
  };
};

export const dbscan: Maker = async (draws) => {
  const table = await draws.gp.table(draws.points(8, 6));
  const params = { eps: 1.5, minSamples: 3 };
  const {
    steps,
    labels,
    isCore = labels,
  } = await draws.gp.cluster("dbscan", table, { features, params, trace: true });
  const kindOf = (row: number): number => (isCore[row] ? 0 : labels[row] >= 0 ? 1 : 2);
  const kinds = [
    { en: "Core rows", zh: "核心点" },
    { en: "Border rows", zh: "边界点" },
    { en: "Noise", zh: "噪声点" },
  ].map((label, kind) => ({
    label,
    rows: range(table.rowCount).filter((row) => kindOf(row) === kind),
  }));
  if (kinds.some(({ rows }) => rows.length === 0) || kinds[0].rows.length < 2) return undefined;
  const [{ step }] = stepsOf(steps, "dbscan.count");
  const visits = stepsOf(steps, "dbscan.visit");
  return {
    state: { ...labOn(table, ""), lab: "cluster", cluster: { algorithm: "dbscan", params } },
    statement: [
      {
        text: {
          en: "Sort these rows as DBSCAN does, with Euclidean distance, ε = 1.5 and MinPts = 3. A row is its own neighbour.",
          zh: "取欧氏距离、ε = 1.5、MinPts = 3，按 DBSCAN 对这些样本分类。邻域包含样本自身。",
        },
      },
      tableBlock(table),
    ],
    questions: kinds.map(({ label, rows }) => ({
      label,
      expected: { rows: [rows] },
      where: { step },
      aboutRows: range(table.rowCount).map((row) => ({
        step: visits.find((visit) => visit.row === row)?.step ?? step,
      })),
    })),
  };
};
