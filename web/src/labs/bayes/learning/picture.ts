import { NO_SHARES, sharesOf } from "../beliefs.js";
import type { Marks } from "../figure/marks.js";
import type { Picture } from "../figure/network-figure.js";
import { arcsAt } from "./arcs.js";
import type { Learner } from "./learner.js";
import { tabTexts } from "./tab-texts.js";

/** The learnt network or, at a step, the arcs found so far. */
export function learntPicture(learner: Learner, step: number | null): Picture | undefined {
  const [learnt, diagram] = [learner.learnt.value, learner.drafting.diagram.value];
  if (!learnt || !diagram) return undefined;
  const { steps = [], priors } = learnt;
  const nodes = diagram.cards.map(({ node }) => node);
  const isCurrent = learner.nodes.value?.[0] === nodes[0];
  const moment =
    isCurrent && step !== null && step < steps.length ? arcsAt(steps, step) : undefined;
  const marks: Marks = {
    caption: moment ? tabTexts.stepCaption : tabTexts.caption,
    arcs: moment?.arcs,
  };
  if (moment?.node !== undefined) marks.lit = [moment.node];
  if (moment?.changed?.kind === "remove") marks.ghost = moment.changed.arc;
  else if (moment?.changed) marks.litArcs = [moment.changed.arc];
  return {
    diagram,
    marks,
    tool: undefined,
    subject: nodes.map(({ name }) => name).join(),
    nameOf: learner.nameOf.value,
    shares: moment ? NO_SHARES : sharesOf(nodes, priors),
    ticks: NO_SHARES,
    isExact: priors.isExact,
    evidence: new Map(),
    selected: undefined,
  };
}
