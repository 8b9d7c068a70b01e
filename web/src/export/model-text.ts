import { rgb } from "d3-color";

import { describeBound, describeCondition } from "../labs/predict/conditions.js";
import { classCell, type PredictContext } from "../labs/predict/context.js";
import { asTyped, defaultRule, rulesOf } from "../labs/predict/rules/rules.js";
import { rulesTexts } from "../labs/predict/rules/texts.js";
import {
  conditionInto,
  finalTree,
  labelOf,
  leavesUnder,
  outcomeAt,
  tallyOf,
  type TreeNode,
} from "../labs/predict/tree/tree.js";
import { colorOf } from "../plot/palette.js";
import { exportTexts } from "./texts.js";

/** Graphviz reads escapes and entities even within quotes. */
function labelFor(...lines: string[]): string {
  const escaped = lines.map((line) =>
    line
      .replace(/["\\]/g, "\\$&")
      .replaceAll("&", "&amp;")
      .replace(/\p{Cc}+/gu, " "),
  );
  return `label="${escaped.join("\\n")}"`;
}

/** Which class each number of a tally counts. */
function classKeyOf({ fit, nameOf }: PredictContext): string {
  return fit.classes.map(nameOf).join(" : ");
}

export function dotOf(context: PredictContext): string {
  const { fit, nameOf } = context;
  const statementsOf = (node: TreeNode): string[] => {
    const { id, test, parent } = node;
    const fill = test ? "" : `, fillcolor="${rgb(colorOf(labelOf(node))).formatHex()}40"`;
    const condition = conditionInto(node);
    return [
      `${id} [${labelFor(test ? nameOf(test.column.name) : outcomeAt(node, context), tallyOf(node))}${fill}]`,
      ...(parent && condition
        ? [`${parent.id} -> ${id} [${labelFor(describeBound(condition, nameOf))}]`]
        : []),
    ];
  };
  const statements = [
    `graph [${labelFor(classKeyOf(context))}, fontname="sans-serif"]`,
    'node [shape=box, style="rounded,filled", fillcolor=white, fontname="sans-serif"]',
    'edge [fontname="sans-serif", fontsize=12]',
    ...finalTree(fit).nodes.flatMap(statementsOf),
  ];
  return `digraph tree {\n${statements.map((statement) => `  ${statement};\n`).join("")}}\n`;
}

const MOST_NODES_LISTED = 200;

/** A line for each node, indented under its parent. */
export function treeLinesOf(context: PredictContext): string[] {
  const lines: string[] = [];
  const pending: [TreeNode, number][] = [[finalTree(context.fit).nodes[0], 0]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (lines.length === MOST_NODES_LISTED) return [...lines, "…"];
    const [node, depth] = next;
    const condition = conditionInto(node);
    const test = condition ? describeCondition(condition, context.nameOf) : classKeyOf(context);
    const outcome = node.test ? "" : ` → ${outcomeAt(node, context)}`;
    lines.push(`${"│  ".repeat(depth)}${test}${outcome}  (${tallyOf(node)})`);
    for (const child of [...node.children].reverse()) pending.push([child, depth + 1]);
  }
  return lines;
}

export function rulesTextOf(context: PredictContext): string {
  const { fit, t } = context;
  const { structure } = fit.model;
  const lines =
    structure.kind === "rules"
      ? [
          t(rulesTexts[structure.ordered ? "ordered" : "voting"]),
          ...rulesOf(fit).map(({ conditions, label }) =>
            asTyped(conditions, classCell(label, context).text, context),
          ),
          t(exportTexts.otherwise(classCell(defaultRule(structure).label, context).text)),
        ]
      : Array.from(leavesUnder(finalTree(fit).nodes[0]), ([leaf, conditions]) =>
          asTyped(conditions, outcomeAt(leaf, context), context),
        );
  return lines.map((line) => `${line.replace(/\p{Cc}+/gu, " ")}\n`).join("");
}
