import { parametersOf, parameterText, type Phrase } from "goldpan";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";

import { App } from "../app/app.js";
import { InnerLab } from "../app/inner-lab.js";
import { useApp } from "../base/use-app.js";
import { Select } from "../components/fields.js";
import { type Access, accessTo, type Part } from "../state/parts.js";
import type { Lab, State } from "../state/state.js";
import { shareTexts as texts } from "./texts.js";

export type Restrictions = Pick<State, "hide" | "lock">;

const TABLE_CONTROLS: Part[] = ["data", "columns", "edits", "algorithm", "parameters"];
const TABLE_TABS: Part[] = ["model", "steps", "scores", "table", "player"];
const OFFERED: Record<Lab, { controls: Part[]; tabs: Part[] }> = {
  classify: { controls: TABLE_CONTROLS, tabs: TABLE_TABS },
  regress: { controls: TABLE_CONTROLS, tabs: TABLE_TABS },
  cluster: { controls: TABLE_CONTROLS, tabs: TABLE_TABS },
  bayes: {
    controls: ["data", "edits", "evidence"],
    tabs: ["model", "ask", "steps", "learn", "player"],
  },
  compare: {
    controls: ["data", "columns", "algorithm", "parameters"],
    tabs: ["model", "scores", "curves", "folds"],
  },
  lessons: { controls: [], tabs: [] },
};
const FRAME: Part[] = ["picture", "labs", "export", "share", "header"];

function parametersIn(state: State): [name: string, label: Phrase][] {
  const { lab } = state;
  if (lab !== "classify" && lab !== "regress" && lab !== "cluster") return [];
  return parametersOf(state[lab].algorithm, lab, state[lab].params)
    .filter(({ applies, info }) => applies && !info.advanced)
    .map(({ path, owner, info }) => [path, parameterText(owner, info.name).label]);
}

/** What is shown, locked and hidden, beside a live preview. */
export function PartChoices({
  state,
  onChange,
}: {
  state: State;
  onChange: (restrictions: Restrictions) => void;
}): JSX.Element {
  const { t } = useApp();
  const preview = useMemo(() => new App(state, false), []);
  useLayoutEffect(
    () => preview.store.look({ hide: state.hide, lock: state.lock }),
    [state.hide, state.lock],
  );

  const choose = (name: string, access: Access): void => {
    const listed = (names: string[], isListed: boolean): string[] => [
      ...names.filter((other) => other.toLowerCase() !== name.toLowerCase()),
      ...(isListed ? [name] : []),
    ];
    onChange({
      hide: listed(state.hide, access === "hidden"),
      lock: listed(state.lock, access === "locked"),
    });
  };
  const named = (parts: Part[]): [string, Phrase][] =>
    parts.map((part) => [part, texts.parts[part]]);
  const groups: [heading: Phrase, parts: [string, Phrase][], choices: Access[]][] = [
    [texts.groups.controls, named(OFFERED[state.lab].controls), ["shown", "locked", "hidden"]],
    [texts.groups.parameters, parametersIn(state), ["shown", "locked", "hidden"]],
    [texts.groups.tabs, named(OFFERED[state.lab].tabs), ["shown", "hidden"]],
    [
      texts.groups.frame,
      named(state.lab === "lessons" ? FRAME.slice(1) : FRAME),
      ["shown", "hidden"],
    ],
  ];
  return (
    <div class="part-choices">
      <div>
        {groups
          .filter(([, parts]) => parts.length > 0)
          .map(([heading, parts, choices]) => (
            <div key={heading.en} class="group">
              <h2>{t(heading)}</h2>
              {parts.map(([name, label]) => (
                <Select
                  key={name}
                  label={t(label)}
                  labelPlace="beside"
                  value={accessTo(name, state)}
                  options={choices.map((value) => ({ value, label: t(texts.access[value]) }))}
                  onChange={(access) => choose(name, access)}
                />
              ))}
            </div>
          ))}
      </div>
      <section aria-label={t(texts.preview)}>
        <InnerLab app={preview} />
      </section>
    </div>
  );
}
