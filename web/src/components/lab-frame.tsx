import { createContext, type ComponentChildren, type JSX } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";

import type { Tab } from "../app/app.js";
import { useApp } from "../base/use-app.js";
import { isDataView } from "../state/data-views.js";
import { ui } from "../texts/ui.js";
import { later } from "./later.js";

type Layout = "wide" | "medium" | "narrow";

export const LEAST_WIDE_WIDTH = 1040;

/** By the element's own width, so that a lab in a frame or a column lays itself out to fit. */
export function layoutFor(width: number): Layout {
  return width >= LEAST_WIDE_WIDTH ? "wide" : width >= 640 ? "medium" : "narrow";
}

export const LayoutContext = createContext<Layout>("wide");

const TABLE_CONTROLS = ["data", "columns", "algorithm", "parameters"];
const NETWORK_CONTROLS = ["data", "evidence"];

const Quiz = later<object>(async () => (await import("../app/quiz.js")).Quiz);

interface Props {
  setup: ComponentChildren;
  picture: ComponentChildren;
  panels: Partial<Record<Tab, ComponentChildren>>;
  footer?: ComponentChildren;
  /** The panels are of an earlier input, and new ones are on their way. */
  isStale: boolean;
  /** For a lab whose state says which tab is open. */
  chosen?: { tab: Tab | undefined; onChange: (tab: Tab) => void };
}

/** Where there is no room for a column of controls, they become the first tab. */
export function LabFrame(props: Props): JSX.Element {
  const { setup, picture, panels, footer, isStale, chosen } = props;
  const { t, tab, lab, store, accessTo, isStandalone } = useApp();
  const isWide = useContext(LayoutContext) === "wide";
  const isShown = (part: string): boolean => accessTo(part) !== "hidden";
  const hasSetup = (lab.value === "bayes" ? NETWORK_CONTROLS : TABLE_CONTROLS).some(isShown);
  const offered: Props["panels"] = isWide || !hasSetup ? panels : { setup, ...panels };
  const tabs = (Object.keys(offered) as Tab[]).filter(isShown);
  const picked = chosen && (isWide || tab.value !== "setup") ? chosen.tab : tab.value;
  const { view, step } = store.state;
  const wanted = picked ?? (isDataView(view) ? "table" : step === null ? "model" : "steps");
  const shown = tabs.includes(wanted) ? wanted : (tabs.find((each) => each !== "setup") ?? "setup");
  const pick = (next: Tab): void => {
    tab.value = next;
    if (isDataView(view) && next !== "table" && next !== "setup") store.look({ view: null });
    chosen?.onChange(next);
  };

  // A lab does a tab's work only once it knows that the tab is open.
  useLayoutEffect(() => {
    if (!isShown(wanted) && tabs.length > 0) pick(shown);
  }, [wanted, shown]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const move = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[event.key];
    if (move === undefined || !(event.currentTarget instanceof HTMLElement)) return;
    const next = (tabs.indexOf(shown) + move) % tabs.length;
    event.preventDefault();
    pick(tabs[next]);
    event.currentTarget.querySelectorAll("button")[next].focus();
  };
  // A host page, or a lesson, has a main part of its own.
  const Root = isStandalone ? "main" : "div";
  const lacks = [
    !hasSetup && "no-setup",
    tabs.length === 0 ? "no-side" : !isShown("picture") && "no-picture",
  ];
  return (
    <Root class={["lab", lab.value, ...lacks].filter(Boolean).join(" ")}>
      {isWide && hasSetup && (
        <section class="setup" aria-label={t(ui.tab.setup)}>
          {setup}
        </section>
      )}
      <section class="picture" aria-label={t(ui.picture)}>
        {picture}
      </section>
      {"footer" in props && (
        <div class="footer">
          {store.state.quiz && <Quiz />}
          {footer}
        </div>
      )}
      {tabs.length > 0 && (
        <div class="side">
          <div class="tabs" role="tablist" onKeyDown={onKeyDown}>
            {tabs.map((each) => (
              <button
                key={each}
                role="tab"
                aria-selected={each === shown}
                tabIndex={each === shown ? 0 : -1}
                onClick={() => {
                  pick(each);
                }}
              >
                {t(ui.tab[each])}
              </button>
            ))}
          </div>
          <div
            class={`panel ${shown} ${isStale && shown !== "setup" ? "stale" : ""}`}
            role="tabpanel"
            aria-label={t(ui.tab[shown])}
          >
            {offered[shown]}
          </div>
        </div>
      )}
    </Root>
  );
}
