import { sum } from "d3-array";

import { subscript } from "../../../steps/arithmetic.js";
import type { Block, Explainers } from "../../../steps/explanation.js";
import { formatCount } from "../../../texts/format.js";
import { arcsFrom } from "../figure/marks.js";
import { abridged, formatChance, listed, probability } from "../notation.js";
import { type Context, evidenceSign, factorTable, namesAt } from "./context.js";
import { cliquesIn } from "./step-marks.js";

const LINES = [
  {
    en: "Link each node's parents, and drop the arrows.",
    zh: "把每个结点的父结点两两相连，并去掉方向。",
  },
  {
    en: "Take nodes away one by one, linking their neighbours.",
    zh: "逐个消去结点，并把它的邻居两两相连。",
  },
  {
    en: "Join the cliques in a tree, and give each table to one.",
    zh: "把各个团连成树，并把每张概率表分给一个团。",
  },
  { en: "Pass messages in to the root.", zh: "向根传递消息。" },
  { en: "Pass messages back out.", zh: "从根向外传递消息。" },
];

export function cliqueName(index: number): string {
  return `C${subscript(index + 1)}`;
}

function linksOf(ends: Int32Array, context: Context): Block {
  const links = listed(arcsFrom(ends).map((link) => namesAt(link, context).join(" — ")));
  return { text: { en: `New links: ${links.en}.`, zh: `新增的连线：${links.zh}。` } };
}

type Code = `junction.${"marry" | "eliminate" | "cliques" | "message"}`;

export const JUNCTION_EXPLAINERS: Explainers<Code, Context> = {
  "junction.marry": ({ links }, context) => {
    const text = {
      en: "A node's table is over the node and all its parents, so those must end up in one clique.",
      zh: "一个结点的概率表涉及它和它的全部父结点，所以它们必须落在同一个团里。",
    };
    return {
      title: { en: "The moral graph", zh: "道德图" },
      blocks: [{ text }, linksOf(links, context)],
      outline: { lines: LINES, current: 0 },
    };
  },

  "junction.eliminate": ({ node, neighbors, links }, context) => {
    const [[name], others] = [namesAt([node], context), listed(namesAt(neighbors, context))];
    const text = {
      en: `Its neighbours that are left: ${others.en}. With it they make a clique, unless an earlier one holds them all.`,
      zh: `它余下的邻居：${others.zh}。它们与该结点构成一个团，除非先前的某个团已包含它们全部。`,
    };
    return {
      title: { en: `Triangulate: take away ${name}`, zh: `三角化：消去 ${name}` },
      blocks: [{ text }, linksOf(links, context)],
      outline: { lines: LINES, current: 1 },
    };
  },

  "junction.cliques": ({ cliques }, context) => {
    const { t } = context;
    const lines = cliques.map(({ nodes, tables, entryCount }, index) => ({
      cells: [
        `${cliqueName(index)} = {${namesAt(nodes, context).join(", ")}}`,
        t(listed(namesAt(tables, context))),
        formatCount(entryCount),
      ],
    }));
    const head = [
      { en: "clique", zh: "团" },
      { en: "tables", zh: "分到的表" },
      { en: "entries", zh: "项数" },
    ].map(t);
    const size = formatCount(sum(cliques, ({ entryCount }) => entryCount));
    const text = {
      en: `Each clique's potential ψ starts as the product of its tables and findings. They have ${size} entries in all.`,
      zh: `每个团的势函数 ψ 起初是它分到的概率表与证据的乘积，总共 ${size} 项。`,
    };
    return {
      title: { en: "The junction tree", zh: "联结树" },
      blocks: [{ text }, { grid: { head, lines, textColumns: 2, wraps: true } }],
      outline: { lines: LINES, current: 2 },
    };
  },

  "junction.message": ({ from, to, potential, message }, context) => {
    const [sender, receiver] = [cliqueName(from), cliqueName(to)];
    const shared = namesAt(message.nodes, context);
    const summed = namesAt(
      potential.nodes.filter((node) => !message.nodes.includes(node)),
      context,
    );
    const total = `Σ[${abridged(summed).join(", ")}] ψ(${sender})`;
    const table = factorTable(potential, `ψ(${sender})`, context);
    if (to < 0) {
      const text = {
        en: "The root has now heard from every clique, so its total is the probability of the evidence in its part of the graph. Dividing by that makes it a posterior.",
        zh: "根已收到所有团的消息，它的总和就是图中这一部分证据的概率；除以这个数便得到后验概率。",
      };
      return {
        title: { en: `The root, ${sender}`, zh: `根 ${sender}` },
        blocks: [{ text }, { working: [`${total} = ${formatChance(message.logs[0])}`] }, ...table],
        outline: { lines: LINES, current: 3 },
      };
    }
    const isInward = cliquesIn(context.steps)[from].parent === to;
    const working = isInward
      ? [`m(${shared.join(", ")}) = ${total}`, `ψ(${receiver}) ← ψ(${receiver}) × m`]
      : [
          `m′ = ${total} = ${probability(shared, evidenceSign(context))}`,
          `ψ(${receiver}) ← ψ(${receiver}) × m′ / m`,
        ];
    return {
      title: {
        en: `Message from ${sender} to ${receiver}`,
        zh: `${sender} 传给 ${receiver} 的消息`,
      },
      blocks: [{ working }, ...factorTable(message, isInward ? "m" : "m′", context), ...table],
      outline: { lines: LINES, current: isInward ? 3 : 4 },
    };
  },
};
