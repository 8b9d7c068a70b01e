import { describeNote, type Note, type Phrase } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../app/app.js";
import { renamed, type Namer } from "../datasets/names.js";

interface Props {
  lead: Phrase[];
  notes: readonly Note[];
  nameOf: Namer;
}

/** Under a picture. Its height is fixed, so that a note's coming does not move the points. */
export function Notes({ lead, notes, nameOf }: Props): JSX.Element {
  const { language, t } = useApp();
  const sentences = [
    ...lead.map(t),
    ...notes.map((note) => describeNote(renamed(note, nameOf), language.value)),
  ];
  return (
    <p class="caption" tabIndex={0}>
      {sentences.join(language.value === "en" ? " " : "")}
    </p>
  );
}
