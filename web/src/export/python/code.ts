// The bits of Python that a script is put together from.
import type { ParamValue } from "goldpan";

/** An expression, and the imports that it needs. */
export class Code {
  constructor(
    readonly text: string,
    readonly imports: readonly string[] = [],
  ) {}
}

export type Argument = Code | ParamValue | readonly Argument[];

/** A JSON string is a Python one too, so a user's text stays text. */
export function codeOf(value: Argument): Code {
  if (value instanceof Code) return value;
  if (value === null) return new Code("None");
  if (typeof value === "boolean") return new Code(value ? "True" : "False");
  if (typeof value !== "object") return new Code(JSON.stringify(value));
  return joined("[", value.map(codeOf), "]");
}

const LINE_WIDTH = 72;

/** On one line if they fit, and else one on each. */
export function joined(opening: string, items: readonly Code[], closing: string): Code {
  const texts = items.map(({ text }) => text);
  const line = opening + texts.join(", ") + closing;
  const block = `${opening}\n${texts.map((text) => `    ${text.replaceAll("\n", "\n    ")},\n`).join("")}${closing}`;
  return new Code(
    line.length <= LINE_WIDTH && !line.includes("\n") ? line : block,
    items.flatMap(({ imports }) => imports),
  );
}

export function dictionary(entries: readonly (readonly [string, Argument])[]): Code {
  return joined(
    "{",
    entries.map(([key, value]) => {
      const { text, imports } = codeOf(value);
      return new Code(`${JSON.stringify(key)}: ${text}`, imports);
    }),
    "}",
  );
}

/** `path` is within scikit-learn, as in "tree.DecisionTreeClassifier". An undefined keyword is left out. */
export function call(
  path: string,
  positional: readonly Argument[] = [],
  keywords: Record<string, Argument | undefined> = {},
): Code {
  const [module, name] = path.split(".");
  const named = Object.entries(keywords).flatMap(([keyword, value]) => {
    const code = value === undefined ? undefined : codeOf(value);
    return code ? new Code(`${keyword}=${code.text}`, code.imports) : [];
  });
  const { text, imports } = joined(`${name}(`, [...positional.map(codeOf), ...named], ")");
  return new Code(text, [...imports, `from sklearn.${module} import ${name}`]);
}

export function pipeline(steps: readonly Code[]): Code {
  return steps.length === 1 ? steps[0] : call("pipeline.make_pipeline", steps);
}
