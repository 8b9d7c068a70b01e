import type { Phrase } from "goldpan";

import type { Namer } from "../../datasets/names.js";
import type { Found } from "./cluster-lab.js";

/** What explaining a clustering's step takes, besides the step. */
export interface ClusterContext {
  found: Found;
  nameOf: Namer;
  t: (phrase: Phrase) => string;
}
