import { range, sum } from "d3-array";
import { namedNodes, type StepOf } from "goldpan";

import type { Explainers, Explanation } from "../../../steps/explanation.js";
import { formatFromLog } from "../../../texts/format.js";
import {
  type LearningContext,
  learningExplainers,
  type LearningStepCode,
} from "../../bayes/learning/explain.js";
import { conditional, familyOf, holding } from "../../bayes/learning/tables.js";
import { columnOf } from "../conditions.js";
import type { PredictContext } from "../context.js";
import { oncePerFit, structureOf } from "../fit.js";
import { explainFactors, type Factor } from "../naive-bayes/explain.js";
import { fractionOf } from "../naive-bayes/tables.js";
import { bayesTexts } from "../naive-bayes/texts.js";

const MOST_FACTORS = 24;

const nodesOf = oncePerFit((fit) =>
  namedNodes(structureOf(fit, "bayes-net").nodes, [
    ...range(fit.model.features.length).map((feature) => columnOf(fit, feature)),
    { name: fit.job.scene.target?.name ?? "", levels: fit.classes },
  ]),
);

export function learningContext({ fit, nameOf, t }: PredictContext): LearningContext {
  return { nodes: nodesOf(fit), steps: fit.model.steps ?? [], nameOf, t };
}

/** `entries` has the one of this node's table for each class. */
function factorOf(node: number, entries: Int32Array, context: PredictContext): Factor {
  const learning = learningContext(context);
  const family = familyOf(node, learning);
  const own = learning.nodes[node];
  const { states, table, counts } = own;
  const theClass = learning.nodes[learning.nodes.length - 1];
  // The class heads the columns, and each parent's value is on a line of its own.
  const given = family
    .slice(0, -1)
    .filter((parent) => parent !== theClass)
    .map(({ name }) => context.nameOf(name));
  const classTerm = given.length > 0 ? context.nameOf(theClass.name) : context.t(bayesTexts.prior);
  const term =
    own === theClass ? classTerm : holding(own, states[entries[0] % states.length], learning);
  const added = Number(context.fit.model.params.alpha) * states.length;
  const write = (label: number): string => {
    const start = entries[label] - (entries[label] % states.length);
    return fractionOf(
      table[entries[label]],
      added + sum(counts.subarray(start, start + states.length)),
    );
  };
  return { name: conditional([...given, term]), write };
}

function explainProduct(
  { nodes, entries, summed, logProducts, answer }: StepOf<"bayes-net.product">["details"],
  context: PredictContext,
): Explanation {
  const { fit, nameOf, t } = context;
  const learnt = nodesOf(fit);
  const tables = Array.from(nodes, (node, place) => ({
    node,
    own: entries.subarray(place * answer.length, (place + 1) * answer.length),
  }));
  // The class's own table comes first, as a prior does.
  const isClass = ({ node }: { node: number }): number => Number(node === learnt.length - 1);
  const shown = tables.sort((a, b) => isClass(b) - isClass(a)).slice(0, MOST_FACTORS);
  const missing = Array.from(summed, (node) => nameOf(learnt[node].name));
  const rest: Factor = {
    name: t(
      shown.length < tables.length || missing.length > 3
        ? bayesTexts.others
        : {
            en: `The rest, summed over ${missing.join(", ")}`,
            zh: `其余各项对${missing.join("、")}求和`,
          },
    ),
    write: (label) => {
      const log = sum(shown, ({ node, own }) => Math.log(learnt[node].table[own[label]]));
      return log === -Infinity ? "…" : formatFromLog(logProducts[label] - log);
    },
  };
  const factors = [
    ...shown.map(({ node, own }) => factorOf(node, own, context)),
    ...(shown.length < tables.length || missing.length > 0 ? [rest] : []),
  ];
  const priors = structureOf(fit, "bayes-net").classWeights;
  return explainFactors(factors, { priors, scores: logProducts, answer }, context);
}

type Explainer<Details, Context> = (details: Details, context: Context) => Explanation;

function inClassify<Details>(
  explainer: Explainer<Details, LearningContext>,
): Explainer<Details, PredictContext> {
  return (details, context) => explainer(details, learningContext(context));
}

export const bayesNetExplainers: Explainers<
  LearningStepCode | "bayes-net.product",
  PredictContext
> = {
  "learning.start": inClassify(learningExplainers["learning.start"]),
  "learning.k2": inClassify(learningExplainers["learning.k2"]),
  "learning.climb": inClassify(learningExplainers["learning.climb"]),
  "learning.tan": inClassify(learningExplainers["learning.tan"]),
  "learning.em": inClassify(learningExplainers["learning.em"]),
  "learning.table": inClassify(learningExplainers["learning.table"]),
  "bayes-net.product": explainProduct,
};
