import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";

import type { Grid, GridCell } from "../steps/explanation.js";
import { Swatch } from "./swatch.js";

function Content({ cell }: { cell: GridCell }): JSX.Element {
  if (typeof cell === "string") return <>{cell}</>;
  return (
    <>
      {cell.swatch !== undefined && <Swatch index={cell.swatch} />}
      {cell.color && <span class="stroke" style={{ borderColor: cell.color }} />}
      {cell.bar !== undefined && (
        <span class="meter" style={{ width: `${100 * cell.bar}%`, background: cell.barColor }} />
      )}
      {cell.text}
    </>
  );
}

export function Working({ lines }: { lines: readonly string[] }): JSX.Element {
  return (
    <div class="working">
      {lines.map((line, index) => (
        <div key={index}>{line}</div>
      ))}
    </div>
  );
}

interface Props {
  grid: Grid;
  /** With the data rows behind the line that the pointer is on, or undefined when it leaves. */
  onPoint?: (rows: ArrayLike<number> | undefined) => void;
}

export function GridTable({ grid, onPoint }: Props): JSX.Element {
  const { head, lines, textColumns = 1, wraps } = grid;
  const [opened, setOpened] = useState<number>();
  const classOf = (cell: GridCell, column: number): string => {
    const { isMarked, bar } = typeof cell === "string" ? ({} as Exclude<GridCell, string>) : cell;
    return `${column < textColumns ? "text" : ""} ${isMarked ? "marked" : ""} ${bar === undefined ? "" : "has-meter"}`;
  };
  const opener = (cell: GridCell, index: number): JSX.Element => (
    <button
      class="opener"
      aria-expanded={index === opened}
      onClick={() => {
        setOpened(index === opened ? undefined : index);
      }}
    >
      <Content cell={cell} />
    </button>
  );
  return (
    <div class={`grid ${wraps ? "wraps" : ""}`} tabIndex={0}>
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
          {lines.map(({ cells, isMarked, rows, working }, index) => (
            <Fragment key={index}>
              <tr class={isMarked ? "marked" : ""} onPointerEnter={() => onPoint?.(rows)}>
                {cells.map((cell, column) => (
                  <td key={column} class={classOf(cell, column)}>
                    {working && column === 0 ? opener(cell, index) : <Content cell={cell} />}
                  </td>
                ))}
              </tr>
              {working && index === opened && (
                <tr>
                  <td class="opened" colSpan={cells.length}>
                    <Working lines={working} />
                  </td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
    </div>
  );
}
