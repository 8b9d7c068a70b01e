import type { Phrase } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../app/app.js";

export type Figure = [name: Phrase, value: string];

/** The headline numbers in a lab's footer. */
export function Figures({
  figures,
  isStale,
}: {
  figures: readonly Figure[];
  isStale: boolean;
}): JSX.Element {
  const { t } = useApp();
  return (
    <p class={`score ${isStale ? "stale" : ""}`}>
      {figures.map(([name, value]) => (
        <span key={name.en}>
          {t(name)} <strong>{value}</strong>
        </span>
      ))}
    </p>
  );
}
