import { findColumn } from "goldpan";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

import { useApp } from "../../../base/use-app.js";
import { removePoints } from "../edits.js";
import type { Scene } from "../scene.js";
import { addColumn, addRow, pasteCells, setCell } from "./cell-edits.js";
import { type GridColumn, type Place, RowGrid } from "./row-grid.js";
import { dataTexts } from "./texts.js";
import { useEdit } from "./use-edit.js";

export const MOST_COLUMNS = 100;

function focusGridBeside(button: HTMLElement): void {
  button
    .closest(".panel")
    ?.querySelector<HTMLElement>("[role=grid]")
    ?.focus({ preventScroll: true });
}

/** `outcome` is what the model made of each row. It keeps its place while it is on its way. */
export function RowsView({ scene, outcome }: { scene: Scene; outcome: GridColumn }): JSX.Element {
  const { store, workbench, accessTo, t } = useApp();
  const edit = useEdit();
  const { given } = scene;
  const mayEdit = accessTo("edits") === "shown";
  const seen = workbench.scene.value;
  const [chosen, setActive] = useState<Place>();
  const columns = useMemo(() => {
    const own = given.columns.slice(0, MOST_COLUMNS).map((source) => ({
      column: (seen?.given === given && findColumn(seen.table, source.name)) || source,
      source: mayEdit ? source : undefined,
    }));
    return [outcome, ...own];
  }, [given, seen, outcome, mayEdit]);
  const active = chosen && chosen.row < given.rowCount ? chosen : undefined;
  const hint =
    given.rowCount === 0
      ? dataTexts.noRows
      : given.columns.length > MOST_COLUMNS
        ? dataTexts.firstColumns(MOST_COLUMNS)
        : dataTexts.editHint;
  return (
    <>
      <RowGrid
        isLinked
        columns={columns}
        active={active}
        onActive={setActive}
        onEdit={(source, row, text) =>
          edit(setCell(scene, source, row, text, workbench.nameOf.value))
        }
        onPaste={(source, rows, text) =>
          edit(pasteCells(scene, source, rows, text, workbench.nameOf.value))
        }
      />
      {mayEdit && (
        <div class="table-actions">
          <p class="help">{t(hint)}</p>
          <button
            onClick={({ currentTarget }) => {
              edit(addRow(scene));
              setActive({ row: given.rowCount, column: 1 });
              focusGridBeside(currentTarget);
            }}
          >
            {t(dataTexts.addRow)}
          </button>
          <button
            onClick={({ currentTarget }) => {
              edit(addColumn(scene));
              focusGridBeside(currentTarget);
              if (given.rowCount > 0) setActive({ row: active?.row ?? 0, column: columns.length });
            }}
          >
            {t(dataTexts.addColumn)}
          </button>
          <button
            disabled={!active}
            onClick={() =>
              active && edit({ patch: removePoints(scene, [active.row], store.state) })
            }
          >
            {t(dataTexts.removeRow)}
          </button>
        </div>
      )}
    </>
  );
}
