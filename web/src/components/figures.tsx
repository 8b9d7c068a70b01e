import type { Phrase } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../base/use-app.js";
import { ui } from "../texts/ui.js";

export type Figure = [name: Phrase, value: string];

/** The headline numbers in a lab's footer. */
export function Figures({
  figures,
  isStale,
  isAhead = false,
}: {
  figures: readonly Figure[];
  isStale: boolean;
  /** They are of the result, while an earlier step is on show. */
  isAhead?: boolean;
}): JSX.Element {
  const { t } = useApp();
  return (
    <p class={`score ${isStale ? "stale" : ""}`} aria-live="polite">
      {isAhead && <span>{t(ui.atTheEnd)}</span>}
      {figures.map(([name, value]) => (
        <span key={name.en}>
          {t(name)} <strong>{value}</strong>
        </span>
      ))}
    </p>
  );
}
