import { effect } from "@preact/signals";
import * as v from "valibot";

import type { App } from "../app/app.js";
import { linkTexts } from "../texts/link.js";
import { entriesOf, openLink } from "./link.js";
import { STATE_VERSION, type State } from "./state.js";
import { writeLink } from "./write-link.js";

/**
 * A change is written at once, as a reload may come at any moment. But browsers limit how often the
 * address may change, so a drag, or a long burst of changes, is written when it pauses.
 */
const PAUSE_MILLISECONDS = 400;
const BURST = { writes: 20, milliseconds: 10_000 };

/** Only this page writes the entry, so its version and address vouch for the rest. */
const savedEntry = v.object({
  version: v.literal(STATE_VERSION),
  hash: v.string(),
  state: v.custom<State>((state) => typeof state === "object"),
});

function readAddress(): ReturnType<typeof openLink> {
  const saved = v.safeParse(savedEntry, history.state);
  if (saved.success && saved.output.hash === location.hash) {
    return { state: saved.output.state, complaints: [] };
  }
  return openLink(entriesOf(location.hash));
}

/**
 * Keeps the address and the state in step. The address names what is on show. The whole state,
 * with the user's files, goes in the tab's history entry, which a reload keeps and no other tab sees.
 */
export function followAddress(app: App): () => void {
  const { store } = app;
  const opened = readAddress();
  store.look(opened.state);
  app.complain(opened.complaints);

  // A link stays as it was typed until something changes, so that a mistake in it can be mended.
  let written = store.state;
  let writeTimes: number[] = [];
  const write = (): void => {
    if (store.state === written) return;
    written = store.state;
    writeTimes = [...writeTimes.slice(1 - BURST.writes), performance.now()];
    const address = new URL(location.href);
    address.hash = writeLink(written, "address").hash;
    try {
      history.replaceState(
        { version: STATE_VERSION, hash: address.hash, state: written },
        "",
        address,
      );
    } catch {
      app.complain([linkTexts.notKept]);
    }
  };
  const stopWriting = effect(() => {
    document.documentElement.lang = store.state.lang === "zh" ? "zh-CN" : "en";
    const isBurst =
      writeTimes.length === BURST.writes && performance.now() - writeTimes[0] < BURST.milliseconds;
    const timer = setTimeout(write, isBurst || store.isMidGesture ? PAUSE_MILLISECONDS : 0);
    return () => {
      clearTimeout(timer);
    };
  });

  const listening = new AbortController();
  const onHashChange = (): void => {
    const { state, complaints } = readAddress();
    store.edit(state);
    written = store.state;
    app.complain(complaints);
  };
  addEventListener("hashchange", onHashChange, listening);
  return () => {
    stopWriting();
    listening.abort();
  };
}
