import { useSignal } from "@preact/signals";
import { describeNote, describeProblem, type Column } from "goldpan";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { library } from "../../../base/library.js";
import { Task } from "../../../base/task.js";
import { useApp } from "../../../base/use-app.js";
import { Dialog } from "../../../components/dialog.js";
import { useTask } from "../../../components/use-task.js";
import { renamed, unnamedInChinese, type Namer } from "../../../datasets/names.js";
import { type Casting, recast } from "../../../labs/table/roles.js";
import { fileTexts } from "../../../texts/files.js";
import { ui } from "../../../texts/ui.js";
import { contentOf, type ReadingChoices, type Request } from "../file-opener.js";
import { likelyCasting } from "../placing.js";
import { remediesFor } from "../remedies.js";
import { Choices } from "./choices.js";
import { FirstRows } from "./first-rows.js";

function withKind(choices: ReadingChoices, column: string, kind: Column["kind"]): ReadingChoices {
  const listOf = (listed: Column["kind"]): string[] => [
    ...(choices[listed] ?? []).filter((name) => name !== column),
    ...(listed === kind ? [column] : []),
  ];
  return { ...choices, nominal: listOf("nominal"), numeric: listOf("numeric") };
}

function PreviewDialog({ request }: { request: Request }): JSX.Element {
  const { opener, store, language, t } = useApp();
  const { name, source } = request;
  const choices = useSignal(request.options);
  const sheets = useTask(
    () =>
      new Task(
        () => source,
        async (file, options) => (await library()).sheetNames(await contentOf(file), options),
      ),
  );
  const reading = useTask(
    () =>
      new Task(
        () => choices.value,
        async (chosen, options) =>
          (await library()).readTable(await contentOf(source), { name, ...chosen, ...options }),
      ),
  );
  const [table, problem] = [reading.latest.value, reading.problem.value];
  const recasting = useSignal<Casting>();
  const likely = useMemo(() => table && likelyCasting(table, store.state), [table]);
  const casting = recasting.value ?? likely;
  const nameOf: Namer = (text) => (language.value === "zh" ? unnamedInChinese(text) : text);
  const close = (): void => {
    opener.previewed.value = undefined;
  };
  const use = (): void => {
    opener.reopen({
      ...request,
      options: choices.value,
      casting: recasting.value,
      isLinked: false,
    });
    close();
  };
  return (
    <Dialog
      kind="previewing"
      title={t(fileTexts.previewOf(name))}
      onClose={close}
      action={
        <button class="primary" disabled={!reading.current.value} onClick={use}>
          {t(ui.useIt)}
        </button>
      }
    >
      <div class="preview" aria-busy={reading.isBusy.value || sheets.isBusy.value}>
        {!sheets.isBusy.value && (
          <Choices
            choices={choices.value}
            sheets={sheets.latest.value ?? []}
            hasEncoding={typeof source !== "string"}
            onChange={(changed) => {
              choices.value = changed;
              recasting.value = undefined;
            }}
          />
        )}
        {table && casting && (
          <FirstRows
            casting={casting}
            onRole={(column, role) => (recasting.value = recast(casting, column, role))}
            table={table}
            nameOf={nameOf}
            onKind={(column, kind) => (choices.value = withKind(choices.value, column, kind))}
          />
        )}
        <div role="status">
          {table && <p>{t(fileTexts.size(table.rowCount, table.columns.length))}</p>}
          {table?.notes.map((note) => (
            <p key={note.code} class="help">
              {describeNote(renamed(note, nameOf), language.value)}
            </p>
          ))}
          {!table && (
            <p>
              {problem
                ? describeProblem(renamed(problem, nameOf), language.value)
                : t(fileTexts.reading)}
            </p>
          )}
        </div>
        {problem && (
          <div class="remedies">
            {remediesFor(problem, choices.value).map(([label, remedy]) => (
              <button
                key={label.en}
                onClick={() => (choices.value = { ...choices.value, ...remedy })}
              >
                {t(label)}
              </button>
            ))}
          </div>
        )}
      </div>
    </Dialog>
  );
}

/** What was understood of a file, with the ways to read it otherwise. Nothing changes until it is used. */
export function Preview(): JSX.Element | null {
  const request = useApp().opener.previewed.value;
  return request ? <PreviewDialog request={request} /> : null;
}
