import {
  describeNote,
  holdsWords,
  type Note,
  type Table,
  type WordColumn,
  wordColumns,
} from "goldpan";

/** A table whose free text has become counts of words. The text itself stays, to be read. */
export interface Words {
  table: Table;
  texts: string[];
  /** By the name of its column. */
  counted: Map<string, WordColumn["word"]>;
}

const known = new WeakMap<Table, Words | undefined>();

function countWords(table: Table): Words | undefined {
  const texts = table.columns.filter(holdsWords);
  const takenNames = new Set(table.columns.map(({ name }) => name));
  const lists = texts.map((column) => wordColumns(column, takenNames));
  const words = lists.flat();
  if (words.length === 0) return undefined;
  const notes = texts.map(({ name }, index): Note => {
    const event = {
      code: "words-counted",
      details: { column: name, count: lists[index].length },
    } as const;
    return { ...event, message: describeNote(event, "en") };
  });
  return {
    table: { ...table, columns: [...table.columns, ...words], notes: [...notes, ...table.notes] },
    texts: texts.map(({ name }) => name),
    counted: new Map(words.map(({ name, word }) => [name, word])),
  };
}

/** Text counts where the learner is made for it, or there is nothing else to learn from. */
export function wordsIn(
  table: Table,
  target: string | undefined,
  readsCounts: boolean,
): Words | undefined {
  const isAllText = (): boolean =>
    table.columns.every((column) => column.name === target || holdsWords(column));
  if (!readsCounts && !isAllText()) return undefined;
  if (!known.has(table)) known.set(table, countWords(table));
  return known.get(table);
}
