import type { JSX } from "preact";

import { colorOf, markerPath } from "../plot/palette.js";

/** A class's or cluster's marker, as the plot draws it. */
export function Swatch({ index }: { index: number }): JSX.Element {
  return (
    <svg class="swatch" viewBox="-7 -7 14 14" aria-hidden="true">
      <path d={markerPath(index, 4.6)} fill={colorOf(index)} />
    </svg>
  );
}
