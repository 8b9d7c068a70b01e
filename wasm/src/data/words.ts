import { limits } from "../../generated/catalog.js";
import type { Column, NominalColumn, NumericColumn } from "./table.js";

/** The commonest words are kept, up to this many, and fewer where the table is long. */
const MOST_WORDS = 3000;
const LEAST_WORDS_IN_TEXT = 2.5;
const LEVELS_SAMPLED = 50;

let segmenter: Intl.Segmenter | undefined;

/** In lower case. Chinese is cut into words by the platform's dictionary. */
export function wordsOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter("zh", { granularity: "word" });
  // The segmenter is slow on a long string, and a space always ends a word.
  return text
    .toLowerCase()
    .split(/\s+/)
    .flatMap((piece) => {
      if (/^[a-z]+$/.test(piece)) return piece;
      return Array.from(segmenter?.segment(piece) ?? []).flatMap(({ segment, isWordLike }) =>
        isWordLike ? segment : [],
      );
    });
}

/** Free text, or short phrases that seldom repeat. */
export function holdsWords(column: Column): column is NominalColumn {
  if (column.kind !== "nominal") return false;
  if (column.mark === "text") return true;
  const sample = column.levels.slice(0, LEVELS_SAMPLED);
  return (
    column.levels.length > column.values.length / 2 &&
    sample.flatMap(wordsOf).length >= LEAST_WORDS_IN_TEXT * sample.length
  );
}

const wordLists = new WeakMap<readonly string[], string[][]>();

function wordsByLevel({ levels }: NominalColumn): string[][] {
  const lists = wordLists.get(levels) ?? levels.map(wordsOf);
  wordLists.set(levels, lists);
  return lists;
}

/** For each of these words, how often each row has it. */
export function countWords(column: NominalColumn, words: readonly string[]): Float64Array[] {
  const counts = new Map(words.map((word) => [word, new Float64Array(column.values.length)]));
  const lists = wordsByLevel(column);
  column.values.forEach((level, row) => {
    for (const word of level < 0 ? [] : lists[level]) {
      const own = counts.get(word);
      if (own) own[row]++;
    }
  });
  return [...counts.values()];
}

export type WordColumn = NumericColumn & { word: { column: string; word: string } };

/** A column for each word of the rows that `isUsed` picks, from the word in the most rows. */
export function wordColumns(
  column: NominalColumn,
  takenNames: Set<string>,
  isUsed: (row: number) => boolean = () => true,
): WordColumn[] {
  const rowCounts = new Map<string, number>();
  const lists = wordsByLevel(column);
  column.values.forEach((level, row) => {
    for (const word of level >= 0 && isUsed(row) ? new Set(lists[level]) : [])
      rowCounts.set(word, (rowCounts.get(word) ?? 0) + 1);
  });
  const most = Math.min(MOST_WORDS, Math.floor(limits.cells / 4 / column.values.length));
  const words = [...rowCounts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, most)
    .map(([word]) => word);
  return countWords(column, words).map((values, index) => {
    const word = words[index];
    const name = takenNames.has(word) ? `${column.name}: ${word}` : word;
    takenNames.add(name);
    return { name, kind: "numeric", values, word: { column: column.name, word } };
  });
}
