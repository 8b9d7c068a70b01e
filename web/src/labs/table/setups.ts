import {
  type AlgorithmId,
  type AlgorithmInfo,
  algorithmTexts,
  findAlgorithm,
  parametersOf,
  type ParamValues,
} from "goldpan";

import { freshScoring } from "../../state/scoring.js";
import {
  FRESH_VIEW,
  OPENING_PARAMS,
  type Setup,
  type State,
  type TableLab,
} from "../../state/state.js";

/** The algorithm, and its base learners. */
export function learnersIn(lab: TableLab, { algorithm, params }: Setup): AlgorithmInfo[] {
  const bases = parametersOf(algorithm, lab, params).filter(({ info }) => info.kind === "learner");
  return [algorithm, ...bases.map(({ value }) => value)].flatMap((id) => findAlgorithm(id) ?? []);
}

export function caresAboutScale(lab: TableLab, setup: Setup): boolean {
  return learnersIn(lab, setup).some((learner) => learner.caresAboutScale);
}

/** Lists of row numbers, or with an entry for each class or feature. */
const OF_ONE_TABLE = /(^|\.)(samples|medoids|validationRows|init|p|classWeight|initialWeights)$/;

/** For a change of table: it clears all that was about the old one. */
export function freshView(state: State): Partial<State> {
  const cleared = ({ algorithm, params }: Setup): Setup => {
    const kept = Object.entries(params === OPENING_PARAMS ? {} : params).filter(
      ([path, value]) => !(Array.isArray(value) && OF_ONE_TABLE.test(path)),
    );
    return { algorithm, params: Object.fromEntries(kept) };
  };
  const [classify, regress, cluster] = [state.classify, state.regress, state.cluster].map(cleared);
  const rivals = {
    classify: state.rivals.classify.map(cleared),
    regress: state.rivals.regress.map(cleared),
  };
  return { ...FRESH_VIEW, ...freshScoring(state), classify, regress, cluster, rivals };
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
  const isKin =
    params !== OPENING_PARAMS &&
    (lab === "cluster" || algorithmTexts[next].family === algorithmTexts[algorithm].family);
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
