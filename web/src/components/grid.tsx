import type { JSX } from "preact";

import type { Grid, GridCell } from "../steps/explanation.js";
import { Swatch } from "./swatch.js";

function Content({ cell }: { cell: GridCell }): JSX.Element {
  if (typeof cell === "string") return <>{cell}</>;
  return (
    <>
      {cell.swatch !== undefined && <Swatch index={cell.swatch} />}
      {cell.text}
    </>
  );
}

interface Props {
  grid: Grid;
  /** With the data rows behind the line that the pointer is on, or undefined when it leaves. */
  onPoint?: (rows: ArrayLike<number> | undefined) => void;
}

export function GridTable({ grid, onPoint }: Props): JSX.Element {
  const { head, lines, textColumns = 1 } = grid;
  const classOf = (cell: GridCell, column: number): string =>
    `${column < textColumns ? "text" : ""} ${typeof cell !== "string" && cell.isMarked ? "marked" : ""}`;
  return (
    <div class="grid" tabIndex={0}>
      <table onPointerLeave={() => onPoint?.(undefined)}>
        <thead>
          <tr>
            {head.map((cell, column) =>
              cell === "" ? (
                <td key={column} />
              ) : (
                <th key={column} class={classOf(cell, column)}>
                  <Content cell={cell} />
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {lines.map(({ cells, isMarked, rows }, index) => (
            <tr key={index} class={isMarked ? "marked" : ""} onPointerEnter={() => onPoint?.(rows)}>
              {cells.map((cell, column) => (
                <td key={column} class={classOf(cell, column)}>
                  <Content cell={cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
