import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { useApp } from "../../../base/use-app.js";
import { IconButton } from "../../../components/icon.js";
import { Swatch } from "../../../components/swatch.js";
import { formatPercent } from "../../../texts/format.js";
import { describeCondition } from "../conditions.js";
import { formatWeight } from "../tree/tree.js";
import type { CountedRule } from "./rules.js";
import { rulesTexts } from "./texts.js";

const PAGE = 40;

interface Props {
  rules: readonly CountedRule[];
  /** The weight of all the rows. Without it, the rules show with no measures. */
  total?: number;
  /** Before each rule's number. */
  prefix?: string;
  /** Of the first rule here. */
  firstNumber?: number;
  /** The default rule, which has no conditions. */
  fallback?: CountedRule;
  marked?: readonly CountedRule[];
  onEdit?: (rule: CountedRule) => void;
}

function shareText(part: number, whole: number): string {
  return `${whole > 0 ? formatPercent(part / whole) : "–"} (${formatWeight(part)}/${formatWeight(whole)})`;
}

/** Pointing at a rule lights its box and rows. */
export function RuleList({
  rules,
  total,
  prefix = "R",
  firstNumber = 1,
  fallback,
  marked = [],
  onEdit,
}: Props): JSX.Element {
  const { predict, workbench, t } = useApp();
  const [count, setCount] = useState(PAGE);
  const nameOf = workbench.nameOf.value;
  const classes = workbench.scene.value?.classes?.levels ?? [];
  const light = (rule: CountedRule | undefined) => (): void => {
    predict.litConditions.value = rule === fallback ? undefined : rule?.conditions;
  };
  const lineFor = (rule: CountedRule, name: string): JSX.Element => {
    const { conditions, label, positives, negatives, decided } = rule;
    return (
      <li
        key={name}
        class={marked.includes(rule) ? "marked" : ""}
        onPointerEnter={light(rule)}
        onFocusIn={light(rule)}
        onFocusOut={light(undefined)}
      >
        <span class="muted">{name}</span>
        <div>
          {conditions.length === 0 &&
            `${t(rule === fallback ? rulesTexts.otherwise : rulesTexts.always)} `}
          {conditions.map((condition, index) => (
            <>
              <span class="term">
                {index > 0 && "∧ "}
                {describeCondition(condition, nameOf)}
              </span>{" "}
            </>
          ))}
          <span class="term">
            → <Swatch index={label} />
            <strong>{nameOf(classes.at(label) ?? "")}</strong>
          </span>
          {total !== undefined && (
            <small>
              <span>
                {t(rulesTexts.coverage)} {shareText(positives + negatives, total)}
              </span>
              <span>
                {t(rulesTexts.accuracy)} {shareText(positives, positives + negatives)}
              </span>
              {decided && (
                <span>
                  {t(rulesTexts.decided)} {shareText(decided.right, decided.total)}
                </span>
              )}
            </small>
          )}
        </div>
        {onEdit && rule !== fallback && (
          <IconButton
            icon="paint"
            label={t(rulesTexts.edit)}
            onClick={() => {
              onEdit(rule);
            }}
          />
        )}
      </li>
    );
  };
  return (
    <ul class="rule-list" onPointerLeave={light(undefined)}>
      {rules.slice(0, count).map((rule, place) => lineFor(rule, `${prefix}${firstNumber + place}`))}
      {rules.length > count && (
        <li>
          <span />
          <button
            onClick={() => {
              setCount(3 * count);
            }}
          >
            {t(rulesTexts.more(rules.length - count))}
          </button>
        </li>
      )}
      {fallback && lineFor(fallback, "")}
    </ul>
  );
}
