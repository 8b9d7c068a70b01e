import type { Phrase } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../base/use-app.js";
import { IconButton } from "./icon.js";

interface Props {
  /** Of those on show: from `first`, counting from 0, up to but not including `end`. */
  first: number;
  end: number;
  count: number;
  labels: [earlier: Phrase, later: Phrase];
  onTurn: (pages: number) => void;
}

export function Pager({ first, end, count, labels, onTurn }: Props): JSX.Element {
  const [earlier, later] = labels.map(useApp().t);
  return (
    <div class="pager">
      <IconButton
        icon="previous"
        label={earlier}
        disabled={first === 0}
        onClick={() => onTurn(-1)}
      />
      {first + 1}–{end} / {count}
      <IconButton icon="next" label={later} disabled={end === count} onClick={() => onTurn(1)} />
    </div>
  );
}
