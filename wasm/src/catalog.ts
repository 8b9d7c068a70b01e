import { declarations, type AlgorithmId, type ParamsById } from "../generated/catalog.js";

export type Task = "classify" | "cluster";

export type Points = readonly (readonly number[])[];
/** Null means "no limit". */
export type ParamValue = number | string | null | Points;
export type ParamValues = Readonly<Record<string, ParamValue>>;
export type Params<Id extends AlgorithmId> = Partial<ParamsById[Id]>;

interface ParameterBase {
  name: string;
  default: number | string | null;
  /** Folded away in the page. */
  advanced: boolean;
  /** It has an effect only while another parameter has one of these values. */
  appliesWhen?: { parameter: string; values: readonly ParamValue[] };
}

export type ParameterInfo = ParameterBase &
  (
    | {
        kind: "integer" | "real";
        range: readonly [number, number];
        slider: readonly [number, number];
      }
    | { kind: "choice"; choices: readonly string[]; takesPoints: boolean }
    | { kind: "learner" }
  );

export interface AlgorithmInfo {
  id: AlgorithmId;
  tasks: readonly Task[];
  takesNominal: boolean;
  caresAboutScale: boolean;
  parameters: readonly ParameterInfo[];
  /** The codes of the steps that it records. */
  steps: readonly string[];
}

export const algorithms: readonly AlgorithmInfo[] = declarations;

export function findAlgorithm(id: unknown): AlgorithmInfo | undefined {
  return algorithms.find((algorithm) => algorithm.id === id);
}

export interface PlacedParameter {
  /** Its key in `params`, such as "estimator.maxDepth". */
  path: string;
  owner: AlgorithmId;
  info: ParameterInfo;
  value: ParamValue;
  applies: boolean;
}

/** An algorithm's parameters under these values, followed into any base learner. */
export function parametersOf(id: unknown, values: ParamValues, prefix = ""): PlacedParameter[] {
  const algorithm = findAlgorithm(id);
  if (!algorithm) return [];
  const defaults = Object.fromEntries(
    algorithm.parameters.map((p) => [prefix + p.name, p.default]),
  );
  const valueOf = (name: string): ParamValue => ({ ...defaults, ...values })[prefix + name];
  return algorithm.parameters.flatMap((info) => {
    const path = prefix + info.name;
    const value = valueOf(info.name);
    const applies = info.appliesWhen?.values.includes(valueOf(info.appliesWhen.parameter)) ?? true;
    const nested = info.kind === "learner" ? parametersOf(value, values, `${path}.`) : [];
    return [{ path, owner: algorithm.id, info, value, applies }, ...nested];
  });
}
