import { declarations, type AlgorithmId, type ParamsById } from "../generated/catalog.js";

export type Task = "classify" | "regress" | "cluster";

/** Points, or lists of row numbers. */
export type NumberLists = readonly (readonly number[])[];
type PlainValue = number | string | boolean | null | readonly number[];
/** Null means "no limit", "all" or "not given". */
export type ParamValue = PlainValue | NumberLists;
export type ParamValues = Readonly<Record<string, ParamValue>>;
export type Params<Id extends AlgorithmId> = Partial<ParamsById[Id]>;

interface ParameterBase {
  name: string;
  default: PlainValue;
  nullable: boolean;
  /** A number may have these too, as names of rules that give it, such as "sqrt". */
  choices: readonly string[];
  /** Folded away in the page. */
  advanced: boolean;
  /** The one task that has it. A name may be declared once for each task. */
  task?: Task;
  /** It has an effect only while another parameter has one of these values. */
  appliesWhen?: { parameter: string; values: readonly ParamValue[] };
  /** While it has one of these values, a later parameter has another default. */
  implies: readonly { values: readonly ParamValue[]; parameter: string; default: PlainValue }[];
}

export type ParameterInfo = ParameterBase &
  (
    | {
        kind: "integer" | "real";
        range: readonly [number, number];
        slider: readonly [number, number];
        /** Its slider goes by factors. */
        logarithmic: boolean;
      }
    | { kind: "choice"; takesPoints: boolean }
    | { kind: "flag" }
    | { kind: "numbers"; itemRange: readonly [number, number]; whole: boolean }
    | { kind: "rows" }
    | { kind: "learner" }
  );

export interface AlgorithmInfo {
  id: AlgorithmId;
  tasks: readonly Task[];
  /** An ensemble's own say nothing of its base learner. */
  takesNominal: boolean;
  caresAboutScale: boolean;
  /** It needs numbers of about the size of 1. */
  caresAboutSize: boolean;
  /** It is made for counts, and by default learns from free text too. */
  readsCounts: boolean;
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
  /** Under the values before it. */
  default: PlainValue;
  value: ParamValue;
  applies: boolean;
}

/** An algorithm's parameters for a task under these values, followed into any base learner. */
export function parametersOf(id: unknown, task: Task, values: ParamValues): PlacedParameter[] {
  const placed = new Map<string, Omit<PlacedParameter, "applies">>();
  const implied = new Map<string, PlainValue>();
  const place = ({ id: owner, parameters }: AlgorithmInfo, prefix: string): void => {
    for (const info of parameters.filter((each) => (each.task ?? task) === task)) {
      const path = prefix + info.name;
      const byDefault = implied.get(path) ?? info.default;
      const value = path in values ? values[path] : byDefault;
      placed.set(path, { path, owner, info, default: byDefault, value });
      for (const each of info.implies) {
        if (each.values.includes(value)) implied.set(prefix + each.parameter, each.default);
      }
      const learner = info.kind === "learner" ? findAlgorithm(value) : undefined;
      if (learner) place(learner, `${path}.`);
    }
  };
  const algorithm = findAlgorithm(id);
  if (algorithm) place(algorithm, "");
  return [...placed.values()].map((parameter) => {
    const { name, appliesWhen } = parameter.info;
    const deciding = parameter.path.slice(0, -name.length) + (appliesWhen?.parameter ?? "");
    const decider = placed.get(deciding)?.value ?? null;
    return { ...parameter, applies: appliesWhen?.values.includes(decider) ?? true };
  });
}
