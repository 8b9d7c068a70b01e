import { describeNote, type Evaluation } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../app/app.js";
import { renamed } from "../../datasets/names.js";
import { rolesIn, tableLabOf, withRoles } from "../../state/state.js";
import { scoreTexts } from "./texts.js";

/** A score that comes from reading the answer must not pass for a good one. */
export function RepeatWarning({ report }: { report: Evaluation | undefined }): JSX.Element | null {
  const { store, workbench, language, t } = useApp();
  const note = report?.notes.find(({ code }) => code === "repeats-class");
  if (note?.code !== "repeats-class") return null;
  const { columns } = note.details;
  const leaveOut = (): void => {
    const { state } = store;
    const roles = rolesIn(state);
    const [x, y] = [roles.x, roles.y].map((name) => (columns.includes(name ?? "") ? null : name));
    store.edit({
      without: [...state.without, ...columns],
      ...withRoles(tableLabOf(state), { ...roles, x, y }),
    });
  };
  return (
    <div class="warning" role="status">
      <p>{describeNote(renamed(note, workbench.nameOf.value), language.value)}</p>
      <button onClick={leaveOut}>{t(scoreTexts.leaveOut)}</button>
    </div>
  );
}
