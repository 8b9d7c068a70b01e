import { greatest, pairs, range } from "d3-array";
import type {
  BestExplanation,
  Impact,
  Joint,
  Phrase,
  Posterior,
  Sensitivity,
  Separation,
} from "goldpan";

import type { Chart } from "../../../components/chart.js";
import type { Namer } from "../../../datasets/names.js";
import type { Block } from "../../../steps/explanation.js";
import {
  formatCount,
  formatFixed,
  formatNumber,
  formatPercent,
  formatRate,
} from "../../../texts/format.js";
import { marginalsOf } from "../beliefs.js";
import type { Marks } from "../figure/marks.js";
import { describeFinding } from "../findings.js";
import { indexOf, type Nodes, nodesNamed, stateNamesAt } from "../nodes.js";
import { entryName, formatChance, probability } from "../notation.js";
import type { Answer, Question } from "./questions.js";
import { askTexts } from "./texts.js";

const MOST_ROWS = 128;

export interface Context extends Question {
  nameOf: Namer;
  t: (phrase: Phrase) => string;
  posterior: Posterior | undefined;
  /** Of the asked node, for the impact of findings. */
  state: string;
}

/** A table too long to read gives its most probable rows. */
export function jointBlocks(
  probabilities: Float64Array,
  asked: Nodes,
  heading: string,
  nameOf: Namer,
): Block[] {
  const isCut = probabilities.length > MOST_ROWS;
  const places = range(probabilities.length);
  if (isCut) places.sort((a, b) => probabilities[b] - probabilities[a]);
  const lines = places.slice(0, MOST_ROWS).map((place) => ({
    cells: [...stateNamesAt(asked, place).map(nameOf), formatNumber(probabilities[place])],
  }));
  const head = [...asked.map(({ name }) => nameOf(name)), heading];
  return [
    { grid: { head, lines, textColumns: asked.length } },
    ...(isCut ? [{ text: askTexts.likeliestRows(MOST_ROWS, formatCount(places.length)) }] : []),
  ];
}

function conditional(of: readonly string[], { evidence, nameOf }: Context): string {
  return probability(
    of.map(nameOf),
    evidence.map((finding) => describeFinding(finding, nameOf)),
  );
}

function explainJoint({ probabilities }: Joint, context: Context): Block[] {
  const { network, asked, nameOf, t } = context;
  return [
    { working: [conditional(asked, context)] },
    ...jointBlocks(
      probabilities,
      nodesNamed(network.nodes, asked),
      t(askTexts.probability),
      nameOf,
    ),
  ];
}

function explainBest({ states, logProbability }: BestExplanation, context: Context): Block[] {
  const { network, evidence, posterior, nameOf, t } = context;
  const observed = new Map(evidence);
  const open = network.nodes.filter(({ name }) => typeof observed.get(name) !== "string");
  const marginals = marginalsOf(posterior);
  const lines = open.map(({ name, states: all }) => {
    const shareOf = (state: string): number => marginals.get(name)?.[state] ?? 0;
    const isMarked = shareOf(greatest(all, shareOf) ?? "") > shareOf(states[name]) + 1e-9;
    return {
      cells: [nameOf(name), nameOf(states[name]), formatPercent(shareOf(states[name]))],
      isMarked,
    };
  });
  const working = [`P(${t(askTexts.theseStates)}, e) = ${formatChance(logProbability)}`];
  if (posterior && evidence.length > 0) {
    const { logEvidenceProbability: log } = posterior;
    const quotient = `${formatChance(logProbability)} / ${formatChance(log)}`;
    working.push(
      `P(${t(askTexts.theseStates)} | e) = ${quotient} = ${formatChance(logProbability - log)}`,
    );
  }
  return [
    { text: askTexts.bestHelp },
    { working },
    ...(lines.some(({ isMarked }) => isMarked) ? [{ text: askTexts.bestDiffers }] : []),
    { grid: { head: askTexts.bestHead.map(t), lines, textColumns: 2 } },
  ];
}

function trailOf(nodes: Nodes, trail: readonly string[], nameOf: Namer): string {
  const onward = pairs(nodesNamed(nodes, trail)).map(
    ([from, to]) => ` ${to.parents.includes(from.name) ? "→" : "←"} ${nameOf(to.name)}`,
  );
  return nameOf(trail[0]) + onward.join("");
}

function explainSeparation({ separated, blanket, trail }: Separation, context: Context): Block[] {
  const { network, evidence, asked, apart, nameOf } = context;
  const own = nameOf(asked[0]);
  const verdictOn = (other: string): Block[] => {
    if (typeof new Map(evidence).get(other) === "string")
      return [{ text: askTexts.isObserved(nameOf(other)) }];
    if (trail.length === 0) return [{ text: askTexts.areSeparated(own, nameOf(other)) }];
    return [
      { text: askTexts.areConnected(own, nameOf(other)) },
      { working: [trailOf(network.nodes, trail, nameOf)] },
    ];
  };
  return [
    ...(apart === undefined ? [] : verdictOn(apart)),
    { text: askTexts.separated(own, separated.map(nameOf)) },
    { text: askTexts.blanket(own, blanket.map(nameOf)) },
    { text: askTexts.blocking },
  ];
}

function explainImpact(
  impact: Impact,
  { evidence, asked, state, posterior, nameOf, t }: Context,
): Block[] {
  if (evidence.length === 0) return [{ text: askTexts.noFindings }];
  const now = marginalsOf(posterior).get(asked[0])?.[state];
  if (now === undefined) return [];
  const moves = evidence.map((finding) => {
    const { alone, without } = impact[finding[0]];
    return { finding, alone: alone[state], without: without[state], move: now - without[state] };
  });
  moves.sort((a, b) => Math.abs(b.move) - Math.abs(a.move));
  const lines = moves.map(({ finding, alone, without, move }) => ({
    cells: [
      describeFinding(finding, nameOf),
      formatPercent(alone),
      formatPercent(without),
      (move >= 0.0005 ? "+" : "") + formatFixed(100 * move, 1),
    ],
  }));
  return [
    { working: [`P(${describeFinding([asked[0], state], nameOf)} | e) = ${formatPercent(now)}`] },
    { grid: { head: askTexts.impactHead.map(t), lines, wraps: true } },
    { text: askTexts.impactHelp },
  ];
}

function explainSensitivity({ values, posteriors }: Sensitivity, context: Context): Block[] {
  const { network, asked, entry, nameOf, t } = context;
  const [{ states }] = nodesNamed(network.nodes, asked);
  const chart: Chart = {
    name: t(askTexts.posterior),
    x: { title: t(askTexts.entry), format: formatNumber },
    y: { title: t(askTexts.posterior), format: formatRate, startsAtZero: true },
    xs: [...values],
    series: states.map((state, swatch) => ({
      name: nameOf(state),
      ys: [...posteriors[state]],
      swatch,
    })),
    marked: values.indexOf(entry.node.table[entry.place]),
  };
  const working = [
    `${t(askTexts.entry)} = ${entryName(network.nodes, entry.node, entry.place, nameOf)}`,
    `${t(askTexts.posterior)} = ${conditional(asked.slice(0, 1), context)}`,
  ];
  return [
    { label: askTexts.posterior, charts: [chart] },
    { working },
    { text: askTexts.sensitivityHelp },
  ];
}

export function explainAnswer(answer: Answer, context: Context): Block[] {
  if ("joint" in answer) return explainJoint(answer.joint, context);
  if ("best" in answer) return explainBest(answer.best, context);
  if ("separation" in answer) return explainSeparation(answer.separation, context);
  if ("impact" in answer) return explainImpact(answer.impact, context);
  return explainSensitivity(answer.sensitivity, context);
}

export function marksOfAnswer(answer: Answer, nodes: Nodes): Marks | undefined {
  const indexesOf = (names: readonly string[]): number[] =>
    names.map((name) => indexOf(nodes, name));
  if ("best" in answer) {
    const picks = nodes.map(
      ({ name, states }, node) => [node, states.indexOf(answer.best.states[name])] as const,
    );
    return { caption: askTexts.bestCaption, states: new Map(picks) };
  }
  if (!("separation" in answer)) return undefined;
  const { separated, blanket, trail } = answer.separation;
  return {
    caption: askTexts.separationCaption,
    lit: indexesOf(answer.question.asked.slice(0, 1)),
    tinted: indexesOf(blanket),
    faded: indexesOf(separated),
    litArcs: pairs(indexesOf(trail)),
  };
}
