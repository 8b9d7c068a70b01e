import type { Phrase } from "goldpan";

import type { Tab } from "../../app/app.js";
import type { State } from "../../state/state.js";

export const MODEL_VIEWS = ["node", "guide"] as const;
export const ASK_VIEWS = ["joint", "best", "independence", "impact", "sensitivity"] as const;
const VIEWS = [...MODEL_VIEWS, ...ASK_VIEWS, "steps", "learn"] as const;
export type View = (typeof VIEWS)[number];

export const VIEW_NAMES = {
  node: { en: "Node", zh: "结点" },
  guide: { en: "Guided construction", zh: "构造向导" },
  joint: { en: "Joint", zh: "联合" },
  best: { en: "Best", zh: "最可能" },
  independence: { en: "Independence", zh: "独立性" },
  impact: { en: "Impact", zh: "证据影响" },
  sensitivity: { en: "Sensitivity", zh: "敏感性" },
} satisfies Partial<Record<View, Phrase>>;

/** A step is one of inference, unless Learn is open. */
export function viewIn({ view, step, engine }: State): View {
  if (step !== null && view !== "learn") return "steps";
  return VIEWS.find((each) => each === view) ?? (engine ? "steps" : "node");
}

export function tabOf(view: View): Tab {
  if (view === "steps" || view === "learn") return view;
  return MODEL_VIEWS.some((each) => each === view) ? "model" : "ask";
}

export function firstViewOf(tab: Tab): View | undefined {
  return VIEWS.find((view) => tabOf(view) === tab);
}
