import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { useApp } from "../base/use-app.js";
import { useBusy } from "../components/use-busy.js";
import type { App } from "./app.js";
import { mount } from "./mount.js";

/** A whole lab within a lesson or a preview. It has a state of its own, so the user's work is not touched. */
export function InnerLab({ app, isMain = false }: { app: App; isMain?: boolean }): JSX.Element {
  const { inner, language } = useApp();
  const host = useRef<HTMLDivElement>(null);
  useBusy(!app.hasSettled || app.waitingCount.value > 0);
  useLayoutEffect(() => (host.current ? mount(app, host.current) : undefined), [app]);
  useLayoutEffect(() => {
    if (!isMain) return undefined;
    if (app.language.peek() !== language.value) app.store.look({ lang: language.value });
    inner.value = app;
    return () => (inner.value = undefined);
  }, [app, language.value]);
  return <div ref={host} class="inner-lab" />;
}
