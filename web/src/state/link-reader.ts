import type { Phrase } from "goldpan";

import { linkTexts } from "../texts/link.js";
import { findName, readWhole } from "./link-values.js";

export type LinkEntry = [key: string, value: string];

/** Hands out each of a link's values once, and lists those that it cannot use. */
export class Reader {
  readonly complaints: Phrase[] = [];
  private readonly unread: Map<string, string>;

  constructor(entries: readonly LinkEntry[]) {
    this.unread = new Map(entries.map(([key, value]) => [key.trim().toLowerCase(), value]));
  }

  take<Value>(
    key: string,
    read: (text: string) => Value | undefined,
    allowed = "",
  ): Value | undefined {
    const text = this.unread.get(key.toLowerCase());
    if (text === undefined) return undefined;
    this.unread.delete(key.toLowerCase());
    const value = read(text);
    if (value === undefined) this.complaints.push(linkTexts.badValue(key, text, allowed));
    return value;
  }

  text(key: string): string | undefined {
    return this.take(key, (text) => text);
  }

  /** Leaves a value of another kind for the next to ask. */
  takeIf(key: string, isWanted: (text: string) => boolean): string | undefined {
    return isWanted(this.unread.get(key.toLowerCase()) ?? "") ? this.text(key) : undefined;
  }

  choice<Name extends string>(key: string, names: readonly Name[]): Name | undefined {
    return this.take(key, (text) => findName(names, text), names.join(", "));
  }

  whole(key: string, least: number, most: number): number | undefined {
    return this.take(key, (text) => readWhole(text, least, most), `${least}–${most}`);
  }

  finish(): Phrase[] {
    const keys = [...this.unread.keys()];
    return keys.length > 0 ? [...this.complaints, linkTexts.unknownKeys(keys)] : this.complaints;
  }
}
