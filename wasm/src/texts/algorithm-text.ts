import type { AlgorithmId, ChoicesById } from "../../generated/catalog.js";
import type { Phrase } from "./language.js";

export interface ParameterText {
  label: Phrase;
  /** One plain sentence. */
  help: Phrase;
  choices?: Readonly<Record<string, Phrase>>;
}

type TextWithChoices<Choice> = [Choice] extends [never]
  ? ParameterText
  : ParameterText & { choices: Record<Choice & string, Phrase> };

/** Its shape follows the algorithm's declaration, down to each choice of each parameter. */
export interface AlgorithmText<Id extends AlgorithmId> {
  name: Phrase;
  summary: Phrase;
  parameters: { [Name in keyof ChoicesById[Id]]: TextWithChoices<ChoicesById[Id][Name]> };
}
