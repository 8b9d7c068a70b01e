import { effect } from "@preact/signals";
import type { Phrase } from "goldpan";

import { LANGUAGE_TAGS } from "../texts/language-tags.js";
import { linkTexts } from "../texts/link.js";
import { entryFor, stateIn } from "./kept.js";
import { entriesOf, openLink, type Opened } from "./link.js";
import type { State } from "./state.js";
import type { Store } from "./store.js";
import { writeLink } from "./write-link.js";

/**
 * A change is written at once, as a reload may come at any moment. But browsers limit how often the
 * address may change, so a drag is written when it pauses, and a long burst, such as steps that
 * play, at intervals.
 */
const PAUSE_MILLISECONDS = 400;
const BURST = { writes: 20, milliseconds: 10_000 };

/** `unnamed` is what an address with no link opens. */
export async function readAddress(present?: State, unnamed?: State): Promise<Opened> {
  const state =
    (await stateIn(history.state, location.hash)) ??
    (location.hash.length > 1 ? undefined : unnamed);
  return state ? { state, complaints: [] } : openLink(entriesOf(location.hash), present);
}

/**
 * Keeps the address and the state in step. The address names what is on show. The whole state,
 * with the user's files, goes in the tab's history entry, which a reload keeps and no other tab sees.
 */
export function followAddress(
  store: Store,
  complain: (lines: Phrase[]) => void,
  onNewLink: (opened: Opened) => void,
): () => void {
  // A link stays as it was typed until something changes, so that a mistake in it can be mended.
  let written = store.state;
  let writeTimes: number[] = [];
  const write = async (): Promise<void> => {
    const { state } = store;
    if (state === written) return;
    written = state;
    writeTimes = [...writeTimes.slice(1 - BURST.writes), performance.now()];
    const address = new URL(writeLink(state, "address").hash, location.href);
    try {
      const entry = await entryFor(state, address.hash);
      if (state === written) history.replaceState(entry, "", address);
    } catch {
      complain([linkTexts.notKept]);
    }
  };
  const stopWriting = effect(() => {
    const lang = LANGUAGE_TAGS[store.state.lang];
    if (document.documentElement.lang !== lang) document.documentElement.lang = lang;
    const isBurst =
      writeTimes.length === BURST.writes && performance.now() - writeTimes[0] < BURST.milliseconds;
    const turn = isBurst
      ? writeTimes[BURST.writes - 1] + PAUSE_MILLISECONDS - performance.now()
      : 0;
    const timer = setTimeout(() => void write(), store.isMidGesture ? PAUSE_MILLISECONDS : turn);
    return () => {
      clearTimeout(timer);
    };
  });

  const openNewAddress = async (): Promise<void> => {
    const opened = await readAddress(store.state);
    store.edit(opened.state);
    onNewLink(opened);
    // The new entry must hold the files too, but a link that is not yet used in full stays as it was typed.
    if (opened.complaints.length > 0 || opened.address) written = store.state;
  };
  const listening = new AbortController();
  addEventListener("hashchange", () => void openNewAddress(), listening);
  return () => {
    stopWriting();
    listening.abort();
  };
}
