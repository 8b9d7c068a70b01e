import type { Rule as IndexedRule } from "goldpan";

import { colorOf } from "../../../plot/palette.js";
import { rectangle } from "../../../plot/path.js";
import type { Pen } from "../../../plot/pen.js";
import type { Plane } from "../../../plot/plane.js";
import { boxesOf, isOnSlice, outline } from "../areas.js";
import { rowsUnder } from "../conditions.js";
import type { Fit } from "../fit.js";
import type { Overlay } from "../overlay.js";
import { rulesAt, type RulesMoment } from "./replay.js";
import { type Rule, ruleFrom } from "./rules.js";

const MOST_BOXES = 150;
const MOST_NUMBERED = 16;
/** In rules times rows. Beyond it, fading the covered rows would hold the page up. */
const MOST_CHECKS = 5e6;

/** Each name takes the first free place along the top of its box. */
function nameBoxes(pen: Pen, plane: Plane, rules: readonly Rule[], prefix: string): void {
  const taken: { x: number; y: number }[] = [];
  rules.slice(0, MOST_NUMBERED).forEach(({ conditions }, place) => {
    const box = boxesOf(plane, conditions).at(0);
    if (!box || box.width < 22 || box.height < 14) return;
    const at = { x: box.x + 5, y: box.y + 11 };
    while (taken.some(({ x, y }) => Math.abs(x - at.x) < 26 && Math.abs(y - at.y) < 12)) at.x += 26;
    taken.push(at);
    if (at.x + 18 < box.x + box.width)
      pen.text(`${prefix}${place + 1}`, at, { size: 11, weight: 600, halo: true });
  });
}

function drawRules(
  pen: Pen,
  plane: Plane,
  fit: Fit,
  rules: readonly Rule[],
  isFilled: boolean,
): void {
  for (const { conditions, label } of rules.slice(0, MOST_BOXES)) {
    const color = colorOf(label);
    outline(pen, plane, conditions, { color, width: 1.3 });
    if (!isFilled || !isOnSlice(fit, plane, conditions)) continue;
    for (const box of boxesOf(plane, conditions)) pen.fill(rectangle(box), color, 0.16);
  }
  nameBoxes(pen, plane, rules, "R");
}

export function drawTypedRules(pen: Pen, plane: Plane, rules: readonly Rule[]): void {
  for (const { conditions } of rules)
    outline(pen, plane, conditions, { color: pen.theme.accent, width: 2.5 });
}

const coveredRows = new WeakMap<IndexedRule, number[]>();

/** Where rules do not go by class, a covered row of another class still counts against the next. */
function fadeCovered(fit: Fit, { rules, current }: RulesMoment): Uint8Array | undefined {
  const { scene, algorithm } = fit.job;
  if (algorithm === "one-r" || rules.length * scene.table.rowCount > MOST_CHECKS) return undefined;
  const keepsNegatives =
    algorithm === "sequential-covering" && fit.model.params.ordering !== "by-class";
  const sizes = new Uint8Array(scene.table.rowCount).fill(1);
  for (const rule of rules) {
    // A rule that is being grown again sees the rows that those before it leave.
    if (rule !== current && rule.id === current?.id) break;
    const rows = coveredRows.get(rule) ?? rowsUnder(scene, ruleFrom(fit, rule).conditions);
    coveredRows.set(rule, rows);
    for (const row of rows)
      if (!keepsNegatives || scene.classes?.values[row] === rule.label) sizes[row] = 0;
  }
  return sizes;
}

export function rulesOverlay(fit: Fit, position: number | null): Overlay {
  const moment = rulesAt(fit, position);
  const rules = moment.rules.slice(0, MOST_BOXES).map((rule) => ruleFrom(fit, rule));
  const current = moment.current && ruleFrom(fit, moment.current);
  const isStep = position !== null;
  return {
    hidesRegions: isStep,
    sizes: isStep ? fadeCovered(fit, moment) : undefined,
    below: (pen, plane) => {
      drawRules(pen, plane, fit, rules, isStep);
    },
    above: (pen, plane) => {
      if (current) outline(pen, plane, current.conditions, { color: pen.theme.ink, width: 2 });
    },
  };
}
