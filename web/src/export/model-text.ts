import { rgb } from "d3-color";

import { describeBound } from "../labs/predict/conditions.js";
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
    'node [shape=box, style="rounded,filled", fillcolor=white, fontname="sans-serif"]',
    'edge [fontname="sans-serif", fontsize=12]',
    ...finalTree(fit).nodes.flatMap(statementsOf),
  ];
  return `digraph tree {\n${statements.map((statement) => `  ${statement};\n`).join("")}}\n`;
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
