import type { CallOptions, DensityReach } from "goldpan";

import { library } from "../../../base/library.js";
import type { Explanation, GridCell } from "../../../steps/explanation.js";
import { formatNumber } from "../../../texts/format.js";
import { type ClusterContext, nameOfRow } from "../context.js";
import { type Found, spaceOf } from "../found.js";

export interface Reach extends DensityReach {
  found: Found;
  pair: number[];
}

export async function findReach(
  { found, pair }: { found: Found; pair: number[] },
  options: CallOptions,
): Promise<Reach> {
  const settings = { ...spaceOf(found.job, "eps", "minSamples"), rows: pair, ...options };
  return {
    found,
    pair,
    ...(await (await library()).densityReach(found.job.scene.table, settings)),
  };
}

export function explainReach(
  { pair, distance, eps, isCore, directlyReachable, reachable, connected, chain }: Reach,
  context: ClusterContext,
): Explanation {
  const { t } = context;
  const [a, b] = pair.map((row) => nameOfRow(row, context));
  const say = (holds: boolean): GridCell => ({
    text: t(holds ? { en: "yes", zh: "是" } : { en: "no", zh: "否" }),
    isMarked: holds,
  });
  const lines = [
    { cells: [t({ en: "Starts at a core row", zh: "起点是核心点" }), ...isCore.map(say)] },
    { cells: [t({ en: "Directly reachable", zh: "直接密度可达" }), ...directlyReachable.map(say)] },
    { cells: [t({ en: "Reachable", zh: "密度可达" }), ...reachable.map(say)] },
    { cells: [t({ en: "Density-connected", zh: "密度相连" }), say(connected), say(connected)] },
  ];
  const working = [
    `d(${a}, ${b}) = ${formatNumber(distance)},  ε = ${formatNumber(eps)}`,
    ...(connected
      ? [
          `${t({ en: "Chain", zh: "链" })}: ${Array.from(chain, (row) => nameOfRow(row, context)).join(" – ")}`,
        ]
      : []),
  ];
  return {
    title: { en: `Rows ${a} and ${b}`, zh: `样本 ${a} 与 ${b}` },
    blocks: [{ grid: { head: ["", `${a} → ${b}`, `${b} → ${a}`], lines } }, { working }],
  };
}
