import { describeNote, describeProblem, findColumn } from "goldpan";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

import { useApp } from "../../base/use-app.js";
import { renamed } from "../../datasets/names.js";
import { TestFile } from "../scores/testing-controls.js";
import { type Place, RowGrid } from "../table/data/row-grid.js";
import { MOST_COLUMNS } from "../table/data/rows-view.js";
import { dataTexts } from "../table/data/texts.js";
import { outcomeOf, type Scored } from "./predictions.js";

function Answers({ scored }: { scored: Scored }): JSX.Element {
  const { language, t } = useApp();
  const [active, setActive] = useState<Place>();
  const { table } = scored;
  const columns = useMemo(
    () => [
      outcomeOf(scored, table.rowCount, t),
      ...table.columns.slice(0, MOST_COLUMNS).map((column) => ({ column })),
    ],
    [scored, language.value],
  );
  return <RowGrid columns={columns} active={active} onActive={setActive} />;
}

/** The model's answers about a second file, which is also the one that Scores can test on. */
export function NewRowsView(): JSX.Element {
  const app = useApp();
  const { predict, store, workbench, language, t } = app;
  const { latest, current, isBusy, problem } = predict.scoringNewRows;
  const scored = (isBusy.value || predict.fitting.isBusy.value ? latest : current).value;
  const { testTable, testing } = store.state;
  const nameOf = workbench.nameOf.value;
  const hasTruth =
    testTable && findColumn(testTable.table, workbench.scene.value?.target?.name ?? "");
  const seeScores = (): void => {
    store.edit({ testing: { ...testing, method: "test-table" }, view: "measures" });
    app.tab.value = undefined;
  };
  return (
    <>
      {scored && scored.table === testTable?.table ? (
        <Answers scored={scored} />
      ) : (
        <p class="explanation" role="status">
          {problem.value
            ? describeProblem(renamed(problem.value, nameOf), language.value)
            : t(dataTexts.newRowsLead)}
        </p>
      )}
      <div class="table-actions">
        {testTable &&
          scored?.notes.map((note, place) => (
            <p key={place} class="help">
              {describeNote(renamed(note, nameOf), language.value)}
            </p>
          ))}
        <TestFile label={dataTexts.openNewRows} />
        {hasTruth && <button onClick={seeScores}>{t(dataTexts.seeScores)}</button>}
        {testTable && scored && (
          <button onClick={() => (app.exporting.value = "new-predictions")}>
            {t(dataTexts.exportPredictions)}
          </button>
        )}
      </div>
    </>
  );
}
