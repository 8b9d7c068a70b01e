import { describeNote, type Note, type Phrase } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../base/use-app.js";
import { renamed, type Namer } from "../datasets/names.js";
import { ui } from "../texts/ui.js";

interface Props {
  lead: Phrase[];
  notes: readonly Note[];
  nameOf: Namer;
}

/** Under a picture. Its height is fixed, so that a note's coming does not move the points. */
export function Notes({ lead, notes, nameOf }: Props): JSX.Element {
  const { language, t } = useApp();
  return (
    <div class="caption">
      <p tabIndex={0}>{lead.map(t).join(language.value === "en" ? " " : "")}</p>
      {notes.length > 0 && (
        <details>
          <summary>{t(ui.notes(notes.length))}</summary>
          <ul>
            {notes.map((note, index) => (
              <li key={index}>{describeNote(renamed(note, nameOf), language.value)}</li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}
