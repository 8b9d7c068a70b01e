import { effect } from "@preact/signals";
import * as v from "valibot";

import type { App } from "../app/app.js";
import { linkTexts } from "../texts/link.js";
import { entriesOf, openLink } from "./link.js";
import { STATE_VERSION, type State } from "./state.js";
import { writeLink } from "./write-link.js";

/** Browsers limit how often the address may change, so a drag writes it only when it pauses. */
const PAUSE_MILLISECONDS = 250;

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
  const write = (): void => {
    if (store.state === written) return;
    written = store.state;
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
    const timer = setTimeout(write, PAUSE_MILLISECONDS);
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
  addEventListener("beforeunload", write, listening);
  return () => {
    stopWriting();
    listening.abort();
  };
}
