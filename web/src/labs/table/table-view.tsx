import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

import { useApp } from "../../app/app.js";
import { Swatch } from "../../components/swatch.js";
import { useSize } from "../../components/use-size.js";
import { formatExact, formatValue } from "../../texts/format.js";
import type { Scene } from "./scene.js";
import { tableTexts } from "./texts.js";

const ROW_HEIGHT = 26;
/** Browsers cap an element's height, so a longer table scrolls by more than a row for each row's height. */
const MOST_SCROLLED_ROWS = 300_000;
const MOST_COLUMNS = 100;

export interface Outcome {
  heading: string;
  labels: ArrayLike<number>;
  nameOf: (label: number, row: number) => string;
}

/** The rows, with what the model made of each. Only those in view are in the page. */
export function TableView({
  scene,
  outcome,
}: {
  scene: Scene;
  outcome: Outcome | undefined;
}): JSX.Element {
  const { workbench, t } = useApp();
  const { rowCount } = scene.table;
  const nameOf = workbench.nameOf.value;
  const columns = scene.table.columns.slice(0, MOST_COLUMNS);
  const scroller = useRef<HTMLDivElement>(null);
  const [scrolled, setScrolled] = useState(0);
  const fitting = Math.floor((useSize(scroller)?.height ?? 0) / ROW_HEIGHT) - 1;
  const count = Math.max(0, Math.min(rowCount, fitting));
  const first = Math.round(scrolled * (rowCount - count));

  const cellsOf = (row: number): JSX.Element[] =>
    columns.map((column) => {
      const value = column.values[row];
      const isPlain = column.kind === "numeric" && !column.mark && !Number.isNaN(value);
      const text = isPlain
        ? formatExact(Number(value.toPrecision(10)))
        : formatValue(column, value, nameOf);
      return (
        <td key={column.name} class={column.kind === "nominal" ? "text" : ""}>
          {text || "–"}
        </td>
      );
    });
  return (
    <div
      ref={scroller}
      class="grid rows"
      tabIndex={0}
      onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
        setScrolled(Math.min(1, Math.max(0, scrollTop / (scrollHeight - clientHeight || 1))));
      }}
    >
      <div style={{ height: `${(Math.min(rowCount, MOST_SCROLLED_ROWS) + 2) * ROW_HEIGHT}px` }}>
        <table
          aria-rowcount={rowCount + 1}
          onPointerLeave={() => {
            workbench.litRows.value = undefined;
          }}
        >
          <thead>
            <tr>
              <th>{t(tableTexts.row)}</th>
              {outcome && <th class="text">{outcome.heading}</th>}
              {columns.map(({ name, kind }) => (
                <th key={name} class={kind === "nominal" ? "text" : ""}>
                  {nameOf(name)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {Array.from({ length: count }, (_, offset) => first + offset).map((row) => (
              <tr
                key={row}
                aria-rowindex={row + 2}
                class={row === workbench.pointedRow.value ? "marked" : ""}
                onPointerEnter={() => {
                  workbench.litRows.value = [row];
                }}
              >
                <td class="muted">{row + 1}</td>
                {outcome && (
                  <td class="text">
                    <Swatch index={outcome.labels[row]} />
                    {outcome.nameOf(outcome.labels[row], row)}
                  </td>
                )}
                {cellsOf(row)}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
