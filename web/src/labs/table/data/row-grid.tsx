import { max, range } from "d3-array";
import type { Column } from "goldpan";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { useApp } from "../../../base/use-app.js";
import { Swatch } from "../../../components/swatch.js";
import { roughWidth } from "../../../plot/pen.js";
import { formatCell } from "../../../texts/format.js";
import { tableTexts } from "../texts.js";
import { CellEditor, type Move } from "./cell-editor.js";
import { nextSorting, rowOrder, type Sorting } from "./row-order.js";
import { dataTexts } from "./texts.js";
import { useRowWindow } from "./use-window.js";

export interface GridColumn {
  column: Column;
  /** Each row's colour. */
  swatches?: ArrayLike<number>;
  /** The column of the user's table that typing here changes. */
  source?: Column;
}

export interface Place {
  row: number;
  /** Among the grid's columns. */
  column: number;
}

interface Props {
  columns: readonly GridColumn[];
  active: Place | undefined;
  onActive: (place: Place) => void;
  /** Returns whether the text was taken. */
  onEdit?: (source: Column, row: number, text: string) => boolean;
  /** `rows` are the chosen one and those shown below it. */
  onPaste?: (source: Column, rows: number[], text: string) => void;
  /** Its rows are the plot's points. */
  isLinked?: boolean;
}

const MEASURED_ROWS = 100;
const WIDEST_COLUMN = 220;

/** Only the rows in view are in the page. */
export function RowGrid(props: Props): JSX.Element {
  const { columns, active, onActive, onEdit, onPaste, isLinked } = props;
  const { workbench, language, t } = useApp();
  const nameOf = workbench.nameOf.value;
  const rowCount = columns[0].column.values.length;
  const scroller = useRef<HTMLDivElement>(null);
  const activeCell = useRef<HTMLTableCellElement>(null);
  const id = useId();
  const view = useRowWindow(scroller, rowCount);
  const [sorting, setSorting] = useState<Sorting>();
  const [editing, setEditing] = useState<{ begun?: string }>();

  // An edit does not sort again, or its row would leave from under the cursor.
  const order = useMemo(() => {
    const sorted = sorting && columns.at(sorting.place);
    return sorted && rowOrder(sorted.column, sorting.isDescending, nameOf, language.value);
  }, [
    sorting,
    rowCount,
    sorting && !columns.at(sorting.place)?.source && columns.at(sorting.place)?.column,
  ]);
  const rowAt = (place: number): number => order?.[place] ?? place;
  const placeOf = (row: number): number => order?.indexOf(row) ?? row;
  // Fixed, so that the columns hold still as the rows scroll by.
  const widths = useMemo(
    () =>
      columns.map(({ column, swatches }) => {
        const rows = range(0, rowCount, Math.max(1, Math.floor(rowCount / MEASURED_ROWS)));
        const texts = [
          `${nameOf(column.name)} ↑`,
          ...rows.map((row) => formatCell(column, row, nameOf)),
        ];
        return Math.min(
          WIDEST_COLUMN,
          (max(texts, (text) => roughWidth(text, 12.5)) ?? 0) + (swatches ? 32 : 14),
        );
      }),
    [columns, nameOf],
  );

  const pointed = isLinked ? workbench.pointedRow.value : undefined;
  useLayoutEffect(() => {
    if (pointed !== undefined && !editing) view.reveal(placeOf(pointed));
  }, [pointed]);
  useLayoutEffect(() => {
    if (active) view.reveal(placeOf(active.row));
    const [cell, frame] = [activeCell.current, scroller.current];
    if (cell && frame)
      frame.scrollLeft = Math.min(
        cell.offsetLeft - 40,
        Math.max(frame.scrollLeft, cell.offsetLeft + cell.offsetWidth - frame.clientWidth),
      );
  }, [active]);
  const light = (row: number | undefined): void => {
    if (isLinked) workbench.litRows.value = row === undefined ? row : [row];
  };

  const go = ([down, across]: Move): void => {
    const from = active
      ? [placeOf(active.row), active.column]
      : [view.first - Math.sign(down), -across];
    const within = (place: number, count: number): number =>
      Math.min(count - 1, Math.max(0, place));
    const row = rowAt(within(from[0] + down, rowCount));
    onActive({ row, column: within(from[1] + across, columns.length) });
    light(row);
  };
  const source = active && columns.at(active.column)?.source;
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    if (event.target !== event.currentTarget || event.ctrlKey || event.metaKey || rowCount === 0)
      return;
    const moves: Partial<Record<string, Move>> = {
      ArrowUp: [-1, 0],
      ArrowDown: [1, 0],
      ArrowLeft: [0, -1],
      ArrowRight: [0, 1],
      PageUp: [-view.count, 0],
      PageDown: [view.count, 0],
      Home: [-rowCount, 0],
      End: [rowCount, 0],
    };
    const move = moves[key];
    if (move) go(move);
    else if (!source) return;
    else if (key === "Delete" || key === "Backspace") onEdit?.(source, active.row, "");
    else if (["Enter", "F2", "Process"].includes(key)) setEditing({});
    else if (key.length === 1) setEditing({ begun: key });
    else return;
    if (!move && active) view.reveal(placeOf(active.row));
    event.preventDefault();
  };

  const cellAt = (
    row: number,
    { column, swatches, source: own }: GridColumn,
    place: number,
  ): JSX.Element => {
    const isActive = active?.row === row && active.column === place;
    return (
      <td
        key={place}
        role="gridcell"
        class={column.kind === "nominal" ? "text" : ""}
        {...(isActive && { id, ref: activeCell, "aria-selected": true })}
        onClick={() => {
          if (!isActive) onActive({ row, column: place });
          else if (own && !editing) setEditing({});
        }}
      >
        {swatches && <Swatch index={swatches[row]} />}
        {formatCell(column, row, nameOf) || "–"}
        {isActive && editing && own && (
          <CellEditor
            label={t(dataTexts.cellOf(nameOf(own.name), row + 1))}
            text={editing.begun ?? formatCell(own, row, nameOf)}
            isBegun={editing.begun !== undefined}
            onCommit={(text) => onEdit?.(own, row, text) ?? true}
            onDone={(move) => {
              setEditing(undefined);
              if (!move) return;
              scroller.current?.focus({ preventScroll: true });
              const isRowEnd =
                move[1] > 0 && place === columns.length - 1 && placeOf(row) < rowCount - 1;
              go(isRowEnd ? [1, columns.findIndex((each) => each.source) - place] : move);
            }}
          />
        )}
      </td>
    );
  };
  const headingAt = ({ column }: GridColumn, place: number): JSX.Element => {
    const way =
      sorting?.place === place ? (sorting.isDescending ? "descending" : "ascending") : undefined;
    return (
      <th
        key={place}
        role="columnheader"
        class={column.kind === "nominal" ? "text" : ""}
        style={{ width: `${widths[place]}px` }}
        aria-sort={way}
      >
        <button onClick={() => setSorting(nextSorting(sorting, place))}>
          {nameOf(column.name)}
        </button>
      </th>
    );
  };
  return (
    <div
      ref={scroller}
      class="grid rows"
      role="grid"
      aria-label={t(dataTexts.cells)}
      aria-rowcount={rowCount + 1}
      aria-readonly={!onEdit}
      aria-activedescendant={
        active &&
        range(view.first, view.first + view.count)
          .map(rowAt)
          .includes(active.row)
          ? id
          : undefined
      }
      tabIndex={0}
      onScroll={view.onScroll}
      onKeyDown={onKeyDown}
      onPaste={(event) => {
        const text = event.clipboardData?.getData("text/plain");
        if (!source || !text || editing) return;
        event.stopPropagation();
        onPaste?.(source, range(placeOf(active.row), rowCount).map(rowAt), text);
      }}
    >
      <div style={{ height: `${view.height}px` }}>
        <table role="presentation" onPointerLeave={() => light(undefined)}>
          <thead role="rowgroup">
            <tr role="row">
              <th
                role="columnheader"
                style={{ width: `${Math.max(42, 8 * String(rowCount).length + 14)}px` }}
              >
                {t(tableTexts.row)}
              </th>
              {columns.map(headingAt)}
            </tr>
          </thead>
          <tbody role="rowgroup">
            {range(view.first, view.first + view.count).map((place) => {
              const row = rowAt(place);
              return (
                <tr
                  key={row}
                  role="row"
                  aria-rowindex={place + 2}
                  class={row === pointed ? "marked" : ""}
                  onPointerEnter={() => light(row)}
                >
                  <td role="rowheader" class="muted">
                    {row + 1}
                  </td>
                  {columns.map((column, index) => cellAt(row, column, index))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </div>
  );
}
