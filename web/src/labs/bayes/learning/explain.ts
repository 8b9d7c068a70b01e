import type { ArcChoice, ArcMove, Phrase, Step, StepCode, StepOf } from "goldpan";

import {
  type Block,
  type Explainers,
  type Explanation,
  progressChart,
} from "../../../steps/explanation.js";
import { formatShare } from "../../../texts/format.js";
import { entropyBlocks, membersOf, SCORE_NAMES, scoreBlocks } from "./scores.js";
import { conditional, familyName, familyOf, type NodeContext, tableBlocks } from "./tables.js";
import { learningTexts as texts, OUTLINES, STARTS } from "./texts.js";

export type LearningStepCode = Extract<StepCode, `learning.${string}`>;

/** The `nodes` and `steps` of one result. */
export interface LearningContext extends NodeContext {
  steps: readonly Step[];
}

/** Every trace opens with it. */
function startOf({ steps }: LearningContext): StepOf<"learning.start">["details"] {
  return (steps[0] as StepOf<"learning.start">).details;
}

function roundsIn({ steps }: LearningContext): StepOf<"learning.em">["details"][] {
  return steps.flatMap((step) => (step.code === "learning.em" ? step.details : []));
}

function outlineAt(
  stage: "start" | "search" | "em" | "table",
  context: LearningContext,
): Explanation["outline"] {
  const own = OUTLINES[startOf(context).search];
  const lines = [...own, ...(roundsIn(context).length > 0 ? [texts.emLine] : []), texts.tableLine];
  return {
    lines,
    current: { start: 0, search: 1, em: own.length, table: lines.length - 1 }[stage],
  };
}

function moveName({ kind, from, to }: ArcMove, { nodes, nameOf }: NodeContext): Phrase {
  return texts[kind](`${nameOf(nodes[from].name)} → ${nameOf(nodes[to].name)}`);
}

function movesBlock({ moves, isMade }: ArcChoice, heading: Phrase, context: NodeContext): Block {
  const { t } = context;
  const lines = moves.map((move, place) => ({
    cells: [t(moveName(move, context)), formatShare(move.gain)],
    isMarked: isMade && place === 0,
  }));
  return { grid: { head: [t(texts.bestMoves), t(heading)], lines, wraps: true } };
}

function signed(value: number): string {
  return value < 0 ? `(${formatShare(value)})` : formatShare(value);
}

/** `score` is the whole graph's before the choice, and `ending` the title if no move is made. */
function explainChoice(
  choice: ArcChoice,
  score: number,
  ending: Phrase,
  context: LearningContext,
): Explanation {
  const { t } = context;
  const outline = outlineAt("search", context);
  const best = choice.moves.at(0);
  if (!best) return { title: ending, blocks: [{ text: texts.noMoves }], outline };
  const start = startOf(context);
  const whole = choice.isMade
    ? `${formatShare(score)} + ${formatShare(best.gain)} = ${formatShare(score + best.gain)}`
    : formatShare(score);
  const working = [
    `${t(texts.gain)} = ${formatShare(best.after)} − ${signed(best.before)} = ${formatShare(best.gain)}`,
    `${t(texts.wholeScore(SCORE_NAMES[start.scoreName]))} = ${whole}`,
  ];
  return {
    title: choice.isMade ? moveName(best, context) : ending,
    blocks: [
      ...(choice.isMade ? [] : [{ text: texts.noGain }]),
      { working },
      movesBlock(choice, texts.gain, context),
      ...choice.families.flatMap((family) => scoreBlocks(family, start, context)),
    ],
    outline,
  };
}

export const learningExplainers: Explainers<LearningStepCode, LearningContext> = {
  "learning.start": ({ search, arcs }, context) => {
    const { title, text } =
      STARTS[search === "given" ? "given" : arcs.length > 0 ? "naive" : "empty"];
    return { title, blocks: [{ text }], outline: outlineAt("start", context) };
  },

  "learning.k2": ({ node, choice, score }, context) =>
    explainChoice(
      choice,
      score,
      texts.noMoreParents(context.nameOf(context.nodes[node].name)),
      context,
    ),

  "learning.climb": ({ choice, score }, context) =>
    explainChoice(choice, score, texts.summit, context),

  "learning.tan": ({ choice }, context) => {
    const [[best], [family]] = [choice.moves, choice.families];
    const [from, given, to] = membersOf(family, context).map(({ name }) => context.nameOf(name));
    const working = [
      `I(${from}; ${to} | ${given})`,
      `= H(${conditional([given, to])}) − H(${conditional([from, given, to])})`,
      `= ${formatShare(-best.before)} − ${formatShare(-best.after)} = ${formatShare(best.gain)}`,
    ];
    return {
      title: moveName(best, context),
      blocks: [
        { working },
        movesBlock(choice, texts.information, context),
        ...entropyBlocks(family, -best.after, context),
      ],
      outline: outlineAt("search", context),
    };
  },

  "learning.em": ({ round, logLikelihood, logPrior, row, node, chances }, context) => {
    const { t, nameOf, nodes } = context;
    const raised = roundsIn(context).map((each) => each.logLikelihood + each.logPrior);
    const measure = t(logPrior === 0 ? texts.logLikelihood : texts.withPrior);
    const terms = logPrior === 0 ? "" : `${formatShare(logLikelihood)} + ${signed(logPrior)} = `;
    const working = [
      `${measure} = ${terms}${formatShare(raised[round])}`,
      ...(round > 0
        ? [`${t(texts.gain)} = ${formatShare(raised[round] - raised[round - 1])}`]
        : []),
    ];
    const name = nameOf(nodes[node].name);
    const lines = Array.from(chances, (chance, state) => ({
      cells: [nameOf(nodes[node].states[state]), { text: "", bar: chance }, formatShare(chance)],
    }));
    return {
      title: texts.round(round),
      blocks: [
        { working },
        { text: texts.shared(row + 1, name) },
        { grid: { head: [name, "", t(texts.share)], lines } },
        progressChart(t(texts.rounds), measure, [{ name: measure, ys: raised }], round),
      ],
      outline: outlineAt("em", context),
    };
  },

  "learning.table": ({ node, alpha }, context) => {
    const name = `P(${familyName(familyOf(node, context), context)})`;
    return {
      title: { en: name, zh: name },
      blocks: [
        { text: roundsIn(context).length > 0 ? texts.expectedCounts : texts.counts },
        ...tableBlocks(node, alpha, context),
      ],
      outline: outlineAt("table", context),
    };
  },
};
