import type { Phrase, SplitCandidates } from "goldpan";

import type { Block, Explainers, Grid } from "../../../steps/explanation.js";
import { formatShare } from "../../../texts/format.js";
import { hasGaps } from "../conditions.js";
import type { PredictContext } from "../context.js";
import { curvesOf } from "./curves.js";
import { placeOf } from "./explain-nodes.js";
import { treeAt } from "./replay.js";
import { describeTest } from "./tests.js";
import { outlineAt, treeTexts } from "./texts.js";
import { formatWeight, tallyOf, type TreeNode } from "./tree.js";
import {
  type Candidate,
  candidatesOf,
  formatImpurity,
  GAIN_RATIO,
  isPartly,
  SIDES,
  SPLIT_INFORMATION,
  splitWorking,
} from "./working.js";

const MOST_LISTED = 40;

const texts = {
  test: { en: "Test", zh: "划分" },
  branches: { en: "Branches", zh: "各分支" },
  every: {
    en: "Every candidate.",
    zh: "全部候选划分。",
  },
  bestOfEach: {
    en: "Each feature's best candidate.",
    zh: "每个特征的最佳划分。",
  },
  tie: {
    en: "The best are tied. The first column wins, then the lowest threshold.",
    zh: "最佳划分出现并列：取靠前的列，同一列中取较小的阈值。",
  },
  spread: (weight: string): Phrase => ({
    en: `Rows of weight ${weight} lack this value. They go down every branch, in the proportions of the rest.`,
    zh: `有权重为 ${weight} 的样本缺失这个值，它们按其余样本的比例分入各个分支。`,
  }),
  missingSide: (side: Phrase): Phrase => ({
    en: `Rows that lack this value go ${side.en}, and are counted there.`,
    zh: `缺失这个值的样本分到${side.zh}侧，并已计入该侧。`,
  }),
  penalty: {
    en: "A number's gain is reduced by log₂ of how many thresholds it had, over the rows.",
    zh: "数值特征的增益要减去 log₂(候选阈值数) / 样本数。",
  },
  leastGain: (gain: string): Phrase => ({
    en: `Only a gain of about the average, ${gain}, or more may be chosen.`,
    zh: `只有增益不低于平均水平（约 ${gain}）的划分才能入选。`,
  }),
};

function candidateGrid(
  all: Candidate[],
  { chosen }: SplitCandidates,
  node: TreeNode,
  context: PredictContext,
): Grid {
  const { fit, nameOf, t } = context;
  const [isBinary, hasRatio] = [fit.job.algorithm === "cart", fit.job.algorithm === "c45"];
  const cellsOf = ({ branches, gain, splitInformation }: Candidate): string[] => {
    if (hasRatio) return [gain, splitInformation, gain / splitInformation].map(formatShare);
    const tallies = branches.map(tallyOf);
    if (isBinary) return [...tallies, formatImpurity(gain, context)];
    return [
      [...tallies.slice(0, 4), ...(tallies.length > 4 ? ["…"] : [])].join(" | "),
      formatShare(gain),
    ];
  };
  const middle = isBinary ? SIDES : [texts.branches];
  return {
    head: [
      texts.test,
      ...(hasRatio ? [treeTexts.gain, SPLIT_INFORMATION, GAIN_RATIO] : [...middle, treeTexts.gain]),
    ].map(t),
    lines: [...all.entries()]
      .filter(([index]) => index < MOST_LISTED || index === chosen)
      .map(([index, candidate]) => ({
        cells: [describeTest(candidate.test, nameOf), ...cellsOf(candidate)],
        isMarked: index === chosen,
        working: splitWorking(candidate, node, context),
      })),
  };
}

function remarksOn(
  all: Candidate[],
  { chosen, tied, leastGain }: SplitCandidates,
  node: TreeNode,
): Block[] {
  const { known, test } = all[chosen];
  return [
    tied && texts.tie,
    isPartly(known, node) && texts.spread(formatWeight(node.weight - known.weight)),
    !test.isFilled &&
      test.missingBranch >= 0 &&
      hasGaps(test.column) &&
      texts.missingSide(SIDES[test.missingBranch]),
    all.some(({ penalty }) => penalty > 0) && texts.penalty,
    leastGain > 0 && texts.leastGain(formatShare(leastGain)),
  ].flatMap((text) => (text ? { text } : []));
}

export const splitExplainers: Explainers<"tree.split", PredictContext> = {
  "tree.split": ({ node: id, candidates }, context) => {
    const node = treeAt(context.fit, context.position ?? 0).nodes[id];
    const all = candidatesOf(context.fit, candidates);
    const test = describeTest(node.test ?? all[candidates.chosen].test, context.nameOf);
    return {
      title: { en: `Split on ${test}`, zh: `按 ${test} 划分` },
      blocks: [
        ...placeOf(node, context),
        { working: splitWorking(all[candidates.chosen], node, context) },
        { text: candidates.complete ? texts.every : texts.bestOfEach },
        { grid: candidateGrid(all, candidates, node, context) },
        ...remarksOn(all, candidates, node),
        ...curvesOf(candidates, node, context),
      ],
      outline: outlineAt("split", context.fit),
    };
  },
};
