import { pairs } from "d3-array";

import type { NetworkSource } from "../../../state/state.js";
import { marksOfAnswer } from "../ask/answers.js";
import type { BayesLab } from "../bayes-lab.js";
import { NO_SHARES, sharesOf } from "../beliefs.js";
import { indexOf, type Nodes } from "../nodes.js";
import { bayesTexts } from "../texts.js";
import type { Marks } from "./marks.js";
import type { Picture } from "./network-figure.js";

function marksOfCycle(nodes: Nodes, cycle: readonly string[]): Marks {
  const lit = cycle.map((name) => indexOf(nodes, name));
  const litArcs = pairs([...lit, lit[0]]);
  const ghost = litArcs.find(([from, to]) => !nodes[to].parents.includes(nodes[from].name));
  return { caption: bayesTexts.cycleCaption, lit, litArcs, ghost };
}

function marksOf(lab: BayesLab, nodes: Nodes): Marks | undefined {
  const cycle = lab.editor.refusal.value?.cycle;
  if (cycle) return marksOfCycle(nodes, cycle);
  const answer = lab.questions.answer.value;
  return answer ? marksOfAnswer(answer, nodes) : lab.tracer.marks.value;
}

/** The network on show, with its posteriors and whatever the open tab has to say about it. */
export function pictureOf(lab: BayesLab, source: NetworkSource): Picture | undefined {
  const diagram = lab.drafting.diagram.value;
  if (!diagram) return undefined;
  const nodes = diagram.cards.map(({ node }) => node);
  const [posterior, evidence, tool] = [
    lab.posterior.value,
    lab.shownEvidence.value,
    lab.tool.value,
  ];
  const isExact = posterior?.isExact ?? true;
  const caption =
    tool === "observe" && !isExact ? bayesTexts.estimateCaption : bayesTexts.captions[tool];
  // Marks go by index, so they wait for a diagram that is of the same nodes.
  const isCurrent = lab.nodes.value?.every((node, index) => node === nodes[index]);
  const marks = (isCurrent ? marksOf(lab, nodes) : undefined) ?? { caption };
  const shares = sharesOf(nodes, posterior);
  const priors = evidence.length > 0 ? sharesOf(nodes, lab.priors.value) : NO_SHARES;
  return {
    diagram,
    tool,
    subject: source.kind === "own" ? (source.origin ?? source.name) : source.id,
    nameOf: lab.nameOf.value,
    shares: marks.estimates ?? shares,
    ticks: marks.estimates ? shares : priors,
    isExact: isExact && !marks.estimates,
    evidence: new Map(evidence),
    selected: lab.asked.value[0],
    marks,
  };
}
