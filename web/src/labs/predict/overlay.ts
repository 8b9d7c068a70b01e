import type { Paint } from "../table/scatter.js";

/** What a family of models draws in the plot, at a step or for the result. */
export interface Overlay {
  /** It stands in for the model's regions. */
  hidesRegions?: boolean;
  below?: Paint;
  above?: Paint;
  /** Each point's area, where 1 is the usual one. 0 fades it. */
  sizes?: ArrayLike<number>;
}
