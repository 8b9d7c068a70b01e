import type { Phrase } from "goldpan";

import type { Namer } from "../../datasets/names.js";
import type { Fit } from "./classify-lab.js";

/** What explaining a classifier's step takes, besides the step. */
export interface ClassifyContext {
  fit: Fit;
  nameOf: Namer;
  t: (phrase: Phrase) => string;
}
