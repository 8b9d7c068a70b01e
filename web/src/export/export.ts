import type { CallOptions, Phrase } from "goldpan";

export interface FileOrder {
  /** With its extension. */
  fileName: string;
  type: string;
  make: (options: CallOptions) => string | Blob | Promise<string | Blob>;
}

/** One file that the Export dialog offers. */
export interface Export extends FileOrder {
  id: string;
  group: Phrase;
  label: Phrase;
  help: Phrase;
}

export function inAnyLanguage(text: string): Phrase {
  return { en: text, zh: text };
}

export function download(name: string, content: string | Blob, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads it after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
