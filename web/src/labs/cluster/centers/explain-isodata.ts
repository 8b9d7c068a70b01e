import { subscript } from "../../../steps/arithmetic.js";
import type { Explainers } from "../../../steps/explanation.js";
import { formatNumber } from "../../../texts/format.js";
import type { ClusterContext } from "../context.js";
import { centerOutline } from "./explain.js";
import { centerGrid } from "./tables.js";

export const isodataExplainers: Explainers<
  `isodata.${"discard" | "split" | "merge"}`,
  ClusterContext
> = {
  "isodata.discard": ({ cluster, weight, least, centers }, context) => ({
    title: { en: `Drop cluster ${cluster + 1}`, zh: `舍弃簇 ${cluster + 1}` },
    blocks: [
      { working: [`N = ${formatNumber(weight)} < θn = ${formatNumber(least)}`] },
      { text: { en: "Its rows go to the other centres.", zh: "它的样本改分给其他中心。" } },
      { grid: centerGrid(centers, context) },
    ],
    outline: centerOutline(1, context),
  }),

  "isodata.split": (
    { cluster, column, deviation, most, spread, meanSpread, areTooFew, centers },
    context,
  ) => {
    const { features, columnSources } = context.found.clustering;
    const name = context.nameOf(features[columnSources[column]].name);
    const reason = areTooFew
      ? { en: "There are at most half as many clusters as expected.", zh: "簇数不超过预期的一半。" }
      : {
          en: "Its rows are further from their centre than the average, and it has enough of them.",
          zh: "它的样本到中心的平均距离大于总体水平，且样本足够多。",
        };
    const working = [
      `σ(${name}) = ${formatNumber(deviation)} > θs = ${formatNumber(most)}`,
      ...(areTooFew
        ? []
        : [
            `D${subscript(cluster + 1)} = ${formatNumber(spread)} > D̄ = ${formatNumber(meanSpread)}`,
          ]),
      `c ± σ / 2 = c ± ${formatNumber(deviation / 2)}`,
    ];
    return {
      title: {
        en: `Split cluster ${cluster + 1} along ${name}`,
        zh: `沿“${name}”分裂簇 ${cluster + 1}`,
      },
      blocks: [{ working }, { text: reason }, { grid: centerGrid(centers, context) }],
      outline: centerOutline(3, context),
    };
  },

  "isodata.merge": ({ first, second, weights, distance, least, centers }, context) => {
    const [a, b] = [first, second].map((center) => `c${subscript(center + 1)}`);
    const [m, n] = Array.from(weights, formatNumber);
    return {
      title: {
        en: `Merge clusters ${first + 1} and ${second + 1}`,
        zh: `合并簇 ${first + 1} 与簇 ${second + 1}`,
      },
      blocks: [
        {
          working: [
            `‖${a} − ${b}‖ = ${formatNumber(distance)} < θc = ${formatNumber(least)}`,
            `c = (${m} ${a} + ${n} ${b}) / (${m} + ${n})`,
          ],
        },
        { grid: centerGrid(centers, context) },
      ],
      outline: centerOutline(3, context),
    };
  },
};
