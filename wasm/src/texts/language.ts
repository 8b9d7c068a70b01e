export const LANGUAGES = ["en", "zh"] as const;
export type Language = (typeof LANGUAGES)[number];

/** One thing to say, in every language, so that a missing translation fails the type check. */
export type Phrase = Readonly<Record<Language, string>>;

/** A phrase for each event code, from that event's details. */
export type EventTexts<Details> = { [Code in keyof Details]: (details: Details[Code]) => Phrase };

const MOST_LISTED = 12;

function listOf(items: readonly (string | number)[], separator: string): string {
  const shown = items.slice(0, MOST_LISTED).join(separator);
  return items.length > MOST_LISTED ? `${shown}${separator}…` : shown;
}

/** Users' names and cells, kept short and in quotes. */
export function quote(text: string): string {
  return `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;
}

export const en = {
  list: (items: readonly (string | number)[]): string => listOf(items, ", "),
  names: (names: readonly string[]): string => listOf(names.map(quote), ", "),
  count: (count: number, noun: string): string =>
    `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`,
};

export const zh = {
  list: (items: readonly (string | number)[]): string => listOf(items, "、"),
  names: (names: readonly string[]): string => listOf(names.map(quote), "、"),
};
