import { algorithmTexts, findAlgorithm, parametersOf } from "goldpan";
import type { AlgorithmId, ParamValues } from "goldpan";

import type { Setup, TableLab } from "../../state/state.js";

/** An ensemble does if its base learner does. */
export function caresAboutScale(lab: TableLab, { algorithm, params }: Setup): boolean {
  const learners = parametersOf(algorithm, lab, params).filter(
    ({ info }) => info.kind === "learner",
  );
  return [algorithm, ...learners.map(({ value }) => value)].some(
    (id) => findAlgorithm(id)?.caresAboutScale,
  );
}

/** A new base learner starts without the old one's parameters. */
export function withParams({ algorithm, params }: Setup, changes: ParamValues): Setup {
  const isOrphan = (path: string): boolean =>
    Object.keys(changes).some((changed) => path.startsWith(`${changed}.`));
  const kept = Object.entries(params).filter(([path]) => !isOrphan(path));
  return { algorithm, params: { ...Object.fromEntries(kept), ...changes } };
}

/** Within a family, numbers that both have, such as a depth or a count of clusters, carry over. */
export function switchedTo(next: AlgorithmId, lab: TableLab, { algorithm, params }: Setup): Setup {
  const isKin = algorithmTexts[next].family === algorithmTexts[algorithm].family;
  const kept = parametersOf(next, lab, {}).filter(
    ({ path, info }) =>
      isKin &&
      "range" in info &&
      info.choices.length === 0 &&
      !path.includes(".") &&
      path in params,
  );
  return {
    algorithm: next,
    params: Object.fromEntries(kept.map(({ path }) => [path, params[path]])),
  };
}
