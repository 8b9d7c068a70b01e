import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

import { useApp } from "../../../base/use-app.js";
import type { Fit } from "../fit.js";
import { rulesAt } from "./replay.js";
import { RuleList } from "./rule-list.js";
import { ruleFrom } from "./rules.js";
import { rulesTexts } from "./texts.js";

const MOST_SHOWN = 30;

/** The stretch of the list that ends with the step's rule. */
export function RulesSoFar({ fit, position }: { fit: Fit; position: number | null }): JSX.Element {
  const { t } = useApp();
  const frame = useRef<HTMLElement>(null);
  const { rules, current } = useMemo(() => rulesAt(fit, position), [fit, position]);
  const place = rules.findIndex(({ id }) => id === current?.id);
  const focus = place >= 0 || !current ? place : rules.length - 1;
  const first = Math.max(0, focus + 1 - MOST_SHOWN);
  const shown = rules.slice(first, first + MOST_SHOWN).map((rule) => ruleFrom(fit, rule));
  useLayoutEffect(() => {
    const line = frame.current?.querySelectorAll("li")[Math.max(0, focus - first)];
    frame.current?.scrollTo(0, (line?.offsetTop ?? 0) - frame.current.clientHeight / 3);
  }, [fit, position]);
  return (
    <section ref={frame} class="so-far" aria-label={t(rulesTexts.soFar)} tabIndex={0}>
      {rules.length === 0 && <p class="muted">{t(rulesTexts.noneYet)}</p>}
      <RuleList
        rules={shown}
        firstNumber={first + 1}
        marked={place < 0 ? [] : [shown[place - first]]}
      />
    </section>
  );
}
