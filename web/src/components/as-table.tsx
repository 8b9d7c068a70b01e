import type { Phrase } from "goldpan";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { useApp } from "../base/use-app.js";
import type { Grid } from "../steps/explanation.js";
import { ui } from "../texts/ui.js";
import { GridTable } from "./grid.js";

interface Props {
  gridOf: () => Grid;
  label?: Phrase;
}

/** A figure's numbers, for those who cannot see it or want to copy them. It is made once it is opened. */
export function AsTable({ gridOf, label = ui.asTable }: Props): JSX.Element {
  const { workbench, t } = useApp();
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="fold as-table" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t(label)}</summary>
      {isOpen && <GridTable grid={gridOf()} onPoint={(rows) => (workbench.litRows.value = rows)} />}
    </details>
  );
}
