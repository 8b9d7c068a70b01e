import type { Clique, Step, StepCode, StepOf } from "goldpan";

import { NO_SHARES } from "../beliefs.js";
import { arcsFrom, type Marks } from "../figure/marks.js";
import { stepTexts } from "./texts.js";

const { captions } = stepTexts;

export function detailsOf<Code extends StepCode>(
  steps: readonly Step[],
  code: Code,
): StepOf<Code>["details"][] {
  return steps.flatMap((step) =>
    step.code === code ? [step.details] : [],
  ) as StepOf<Code>["details"][];
}

export function cliquesIn(steps: readonly Step[]): Clique[] {
  return detailsOf(steps, "junction.cliques").flatMap(({ cliques }) => cliques);
}

/** Before any sample has counted, there is no estimate. */
function estimatesOf(marginals: Float64Array): Float64Array {
  return marginals.includes(NaN) ? NO_SHARES : marginals;
}

export function marksAt(steps: readonly Step[], step: Step): Marks | undefined {
  const before = steps.slice(0, steps.indexOf(step));
  const eliminations = detailsOf(before, "junction.eliminate");
  const links = [...detailsOf(before, "junction.marry"), ...eliminations].flatMap((each) =>
    arcsFrom(each.links),
  );
  const gone = [
    ...[...detailsOf(steps, "enumeration.plan"), ...detailsOf(steps, "elimination.plan")].flatMap(
      ({ barren }) => [...barren],
    ),
    ...detailsOf(before, "elimination.sum-out").map(({ node }) => node),
  ];
  switch (step.code) {
    case "enumeration.plan":
    case "enumeration.sum":
      return {
        caption: captions.enumeration,
        tinted: detailsOf(steps, "enumeration.plan")[0].hidden,
        faded: gone,
      };
    case "elimination.plan":
    case "elimination.multiply":
      return { caption: captions.remaining, faded: gone };
    case "elimination.sum-out": {
      const { node, result } = step.details;
      return { caption: captions.elimination, lit: [node], tinted: result.nodes, faded: gone };
    }
    case "junction.marry": {
      const added = arcsFrom(step.details.links);
      return { caption: captions.moral, links: added, litArcs: added };
    }
    case "junction.eliminate": {
      const [{ node, neighbors }, added] = [step.details, arcsFrom(step.details.links)];
      const faded = eliminations.map((each) => each.node);
      return {
        caption: captions.triangulation,
        lit: [node],
        tinted: neighbors,
        faded,
        links: [...links, ...added],
        litArcs: added,
      };
    }
    case "junction.cliques":
      return { caption: captions.tree };
    case "junction.message":
      return { caption: captions.message };
    case "sampling.sample": {
      const { draws, marginals } = step.details;
      const states = new Map(draws.map(({ node, state }) => [node, state]));
      return { caption: captions.sample, states, estimates: estimatesOf(marginals) };
    }
    case "sampling.tally":
      return { caption: captions.tally, estimates: estimatesOf(step.details.marginals) };
    default:
      return undefined;
  }
}
