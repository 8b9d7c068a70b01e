import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId } from "preact/hooks";

import { library } from "../../base/library.js";
import { useApp } from "../../base/use-app.js";
import { Dialog } from "../../components/dialog.js";
import type { FileOrder } from "../../export/export.js";
import { printedPage } from "../../export/solution/printed.js";
import { useFile } from "../../export/use-file.js";
import type { ExerciseKind } from "../../state/course.js";
import { LANGUAGE_TAGS } from "../../texts/language-tags.js";
import { studentsIn } from "./roster.js";
import { MOST_SHEETS, sheetsFor } from "./sheets.js";
import { exerciseTexts as texts } from "./texts.js";

export function SheetsDialog({
  kinds,
  onClose,
}: {
  kinds: readonly ExerciseKind[];
  onClose: () => void;
}): JSX.Element {
  const { language, t } = useApp();
  const id = useId();
  const typed = useSignal("30");
  const isKey = useSignal(false);
  const students = useComputed(() => studentsIn(typed.value));
  const order = useComputed((): FileOrder | undefined => {
    const [own, lang] = [
      { kinds, students: students.value, isKey: isKey.value },
      LANGUAGE_TAGS[language.value],
    ];
    if (own.students.length === 0 || own.students.length > MOST_SHEETS) return undefined;
    return {
      fileName: own.isKey ? "answer-key.html" : "exercises.html",
      type: "text/html",
      make: async (options) => printedPage(await sheetsFor(await library(), own, t, options), lang),
    };
  });
  const { preview, actions } = useFile(order);
  return (
    <Dialog kind="exporting" title={t(texts.sheets)} onClose={onClose} action={actions}>
      <div class="export">
        <div class="export-choices">
          <div class="segmented views" role="group" aria-label={t(texts.sheets)}>
            {[false, true].map((choice) => (
              <button
                key={choice}
                aria-pressed={choice === isKey.value}
                onClick={() => (isKey.value = choice)}
              >
                {t(choice ? texts.key : texts.forStudents)}
              </button>
            ))}
          </div>
          <label for={id}>{t(texts.students)}</label>
          <textarea
            id={id}
            rows={6}
            value={typed.value}
            onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
          />
          <p class="help">{t(texts.studentsHelp)}</p>
          <p role="status">{t(texts.sheetCount(students.value))}</p>
          {students.value.length > MOST_SHEETS && <p role="alert">{t(texts.tooMany)}</p>}
        </div>
        {order.value && preview}
      </div>
    </Dialog>
  );
}
